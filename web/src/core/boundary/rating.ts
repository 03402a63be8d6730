// The levels and the adaptive opponent: src/wasm/ladder.c.
import type { GameHandle } from './game';
import type { Int } from './scalars';

/** @c Progress @in play/progress.h */
export interface Progress {
  rung: Int;
  /** Wins in a row on this rung; losses if negative. */
  streak: Int;
}

/** With the rung of each named level, of which Hard is the top. */
export interface Ladder {
  easy: Int;
  medium: Int;
  hard: Int;
  winsToClimb: Int;
  start: Progress;
}

export interface RatingCalls {
  ladderDescribe(): Ladder;
  /** Whether a game that is over says something of the player's level. */
  ladderCounts(game: GameHandle): boolean;
  ladderAfter(progress: Progress, playerWon: boolean): Progress;
}
