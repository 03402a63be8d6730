// The review of a record's main line: src/wasm/review.c, over src/review/review.h.
import type { Reason } from './coach';
import type { EngineHandle } from './engine';
import type { Colour } from './game';
import type { Handle, Hundredths, Int, Point, Tenths, Unsigned } from './scalars';

/** @c Grade @in review/review.h @prefix GRADE_ @absent GRADE_NONE @except GRADES */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The least loss that earns each grade. */
export interface Thresholds {
  inaccuracy: Tenths;
  mistake: Tenths;
  blunder: Tenths;
}

/** A string of locales/, with its {count}, and the `value` of its {`name`}. */
export interface Sentence {
  key: string;
  count: number;
  name?: string;
  value: string;
}

/** See src/review/wording.h. */
export interface StepWording {
  lead: Sentence;
  grade: Sentence[];
  lesson: Sentence[];
  betterLine: Sentence[];
  bestLine: Sentence[];
}

/** A move, and the position after it. Step 0 is the start. */
export interface ReviewStep {
  number: Int;
  colour?: Colour;
  point?: Point;
  grade?: Grade;
  loss?: Tenths;
  /** What should have been played instead, and how play would then go on. */
  better?: Point[];
  fault?: Reason;
  /** Of the better move. */
  merit?: Reason;
  /** Black's. */
  lead: Tenths;
  best: Point[];
  ownership: Hundredths[];
  /** Equal to a RecordNode's if it is about that node's position. */
  stamp: Unsigned;
  wording: StepWording;
}

export interface Tally {
  best: Int;
  good: Int;
  inaccuracy: Int;
  mistake: Int;
  blunder: Int;
  meanLoss: Tenths;
}

export interface Summary {
  black: Tally;
  white: Tally;
  /** From 0 to 1. */
  progress: number;
  /** Whether the moments have been chosen from the whole game. */
  explained: boolean;
  /** Numbers of moves. */
  moments: Int[];
}

export type ReviewHandle = Handle<'review'>;

export interface ReviewCalls {
  reviewThresholds(): Thresholds;
  /** `line` is SGF in UTF-8. */
  reviewOpen(line: Uint8Array, lastOnly: boolean): ReviewHandle;
  reviewSize(review: ReviewHandle): Int;
  /** Turns the search to the position that is due, and answers with the visits that it wants. */
  reviewTurn(review: ReviewHandle, engine: EngineHandle): Int | undefined;
  /** Takes in what the search found, and answers with the step that changed. */
  reviewAbsorb(review: ReviewHandle, engine: EngineHandle): ReviewStep;
  reviewKnownSteps(review: ReviewHandle): ReviewStep[];
  reviewSummary(review: ReviewHandle, learner: Colour | null): Summary;
}
