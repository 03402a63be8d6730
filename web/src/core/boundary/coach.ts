// The coach: src/wasm/coach.c.
import type { EngineHandle } from './engine';
import type { GameHandle } from './game';
import type { Int, Point, Tenths } from './scalars';

export interface Reason {
  code: string;
  at: string;
  count: Int;
  /** The stones or points that the sentence is about. */
  marked: Point[];
}

export interface Hint {
  move: Point;
  reason: Reason;
}

/** A move that is worth offering to take back. */
export interface Mistake {
  played: Point;
  loss: Tenths;
  fault: Reason;
  better: Hint;
  /** Legal moves after the played one, the opponent's first. */
  punishment: Point[];
}

export interface Chain {
  stones: Point[];
  liberties: Point[];
}

export interface CoachCalls {
  coachStudyStart(engine: EngineHandle, game: GameHandle): void;
  /** Makes one visit if the coach will need it, and answers whether it did. */
  coachStudy(engine: EngineHandle, game: GameHandle): boolean;
  /** Follows a study of this position, whose visits it reuses. */
  coachHint(engine: EngineHandle, game: GameHandle): Hint;
  /** Judges the last move. */
  coachJudge(engine: EngineHandle, game: GameHandle): Mistake | undefined;
  /** Why the last move deserves praise, if it does. `lastPraised` is a move's number, or 0. */
  coachPraise(engine: EngineHandle, game: GameHandle, lastPraised: Int): Reason | undefined;
  coachChains(game: GameHandle): Chain[];
}
