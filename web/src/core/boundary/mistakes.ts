// The player's own mistakes, as puzzles and as habits: src/wasm/mistakes.c.
import type { Reason } from './coach';
import type { EngineHandle } from './engine';
import type { Colour, GameHandle } from './game';
import type { Handle, Hundredths, Int, Point, Tenths } from './scalars';

/** A costly move, set again as a puzzle. */
export interface Slip {
  /** Of the move in its game, from 1. */
  number: Int;
  played: Point;
  better: Point;
  loss: Tenths;
}

export interface GameFaults {
  slips: Slip[];
  /** The reasons' codes. */
  faults: string[];
}

export interface SlipVerdict {
  solved: boolean;
  reason: Reason;
  /** What follows a wrong move, the opponent's first. */
  reply: Point[];
}

export interface FaultSheet {
  faults: string[];
}

export interface Habit {
  name: string;
  lesson: string;
  theme?: string;
  times: Int;
  games: Int;
}

/** @c Finder @in mistakes/finder.h */
export type FinderHandle = Handle<'finder'>;

export interface MistakeCalls {
  finderOpen(game: GameHandle, colour: Colour): FinderHandle;
  /** Looks at one move. Gives the share that is done, or nothing once all is. */
  finderStep(finder: FinderHandle, engine: EngineHandle): Hundredths | undefined;
  finderFaults(finder: FinderHandle): GameFaults;
  /** Judges the last move of `game`, which was tried in the slip's place. */
  slipJudge(engine: EngineHandle, game: GameHandle, slip: Slip): SlipVerdict;
  /** The commonest first. `games` go from the latest back. */
  habitsWorst(games: FaultSheet[]): Habit[];
}
