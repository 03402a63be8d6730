// The computer's moves, and its reading of the ending: src/wasm/computer.c.
import type { EngineHandle } from './engine';
import type { GameHandle } from './game';
import type { Hundredths, Int, Point, Tenths } from './scalars';

/** @c Concession @in play/concession.h @prefix CONCESSION_ @absent CONCESSION_NONE */
export type Concession = 'offer' | 'resignation';

export interface Decision {
  point: Point;
  /** An offer goes with the move, and a resignation takes its place. */
  concession: Concession | null;
  /** By the computer: a player who leaves now has lost. */
  isClearlyWon: boolean;
}

/** Life and death over the whole board. See src/judge/status.h. */
export interface Status {
  dead: Point[];
  /** From 1 (Black's) to -1 (White's). */
  ownership: Hundredths[];
  /** Black's, in points. */
  lead: Tenths;
}

/** The position as the side to move should see it before passing. See src/judge/ending.h. */
export interface Ending {
  /** The dead stones that would count as alive. */
  toCapture: Point[];
  open: Point[];
  /** Where reading has found something to win or defend, in a game that looks finished. */
  urgent: Point | null;
  settled: boolean;
  passIsSafe: boolean;
  cost: Int;
  costsGame: boolean;
  /** The computer would play so much of the game as to make it practice. */
  isEarlyToHandOver: boolean;
}

export interface ComputerCalls {
  /** Rung 0 asks for the strength that finishes a game on a person's behalf. */
  computerStart(engine: EngineHandle, game: GameHandle, rung: Int): void;
  /** The visits that there is still time for, once `visits` have taken `seconds`. */
  computerAffordable(rung: Int, visits: Int, seconds: number): Int;
  /** Makes one visit if that is of use, and answers whether it was. */
  computerThink(engine: EngineHandle, affordable: Int): boolean;
  /** `made` is the most that it has conceded in this game. */
  computerDecide(engine: EngineHandle, game: GameHandle, made: Concession | null): Decision;
  statusRead(engine: EngineHandle, game: GameHandle): Status;
  endingMayBeNear(game: GameHandle): boolean;
  endingRead(engine: EngineHandle, game: GameHandle): Ending;
}
