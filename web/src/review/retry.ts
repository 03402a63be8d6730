// Playing on against the computer from a position of the review.
import type { Colour } from '../core/types';
import type { GameRecord } from '../game/record';
import { sameOpponent, takeUp } from '../play/start';
import { gameFrom, type NodeId } from '../records/sgf';

/** Against the very opponent that played the game, if the computer did. */
export function playOnFrom(node: NodeId, you: Colour, played?: GameRecord): void {
  if (played?.rung === undefined) takeUp('medium', you, gameFrom(node));
  else takeUp(sameOpponent(played), you, { ...gameFrom(node), rung: played.rung });
}
