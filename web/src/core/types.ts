// The values that every part of the page shares with the C core. They are described in boundary/.
import type { Colour } from './boundary/game';
import type { Point } from './boundary/scalars';

export type {
  Colour,
  Game,
  Outcome,
  Position,
  Refusal,
  Rules,
  Ruleset,
  RuleTerm,
} from './boundary/game';
export { COLOURS, COUNTINGS, END_REASONS, RULESETS } from './boundary/game';
export type { Point };

export const opponentOf = (colour: Colour): Colour => (colour === 'black' ? 'white' : 'black');

export const PASS: Point = -1;
