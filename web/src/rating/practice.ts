// Which games against the computer are only practice.
import type { GameRecord } from '../game/record';

export const isPractice = ({ rung, helped, secondTry, handedOver }: GameRecord) =>
  rung !== undefined && Boolean(helped || secondTry || handedOver);
