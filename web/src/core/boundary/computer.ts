// The computer's moves, and its reading of the ending: src/wasm/computer.c.
import type { EngineHandle } from './engine';
import type { GameHandle } from './game';
import type { Hundredths, Int, Point, Tenths } from './scalars';

export interface Decision {
  point: Point;
  hopeless: boolean;
}

/** The position as the side to move should see it before passing. See src/judge/ending.h. */
export interface Ending {
  dead: Point[];
  open: Point[];
  /** From 1 (Black's) to -1 (White's). */
  ownership: Hundredths[];
  /** Black's, in points. */
  lead: Tenths;
  settled: boolean;
  passIsSafe: boolean;
  cost: Int;
  costsGame: boolean;
}

export interface ComputerCalls {
  /**
   * Rung 0 asks for the strength that finishes a game on a person's behalf.
   * Answers whether the caller's clock must end the thinking.
   */
  computerStart(engine: EngineHandle, game: GameHandle, rung: Int): boolean;
  /** Makes one visit if that is of use, and answers whether it was. */
  computerThink(engine: EngineHandle, affordable: Int): boolean;
  computerDecide(engine: EngineHandle): Decision;
  endingMayBeNear(game: GameHandle): boolean;
  endingRead(engine: EngineHandle, game: GameHandle): Ending;
}
