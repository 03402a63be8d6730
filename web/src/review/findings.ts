// What the core's review finds. See src/review/review.h and report.c.
import type { Reason } from '../coach/advice';
import type { Colour, Point } from '../core/types';

export const SLIPS = ['inaccuracy', 'mistake', 'blunder'] as const;
export const GRADES = ['best', 'good', ...SLIPS] as const;
export type Grade = (typeof GRADES)[number];

/** A move, and the position after it. Step 0 is the start. */
export interface Step {
  number: number;
  colour?: Colour;
  point?: Point;
  grade?: Grade;
  loss?: number;
  /** What should have been played instead, and how play would then go on. */
  better?: Point[];
  fault?: Reason;
  /** Of the better move. */
  merit?: Reason;
  /** Black's. */
  lead: number;
  best: Point[];
  ownership: number[];
  /** Equal to a RecordNode's if it is about that node's position. */
  stamp: number;
}

export type Tally = Record<Grade | 'mean_loss', number>;

export interface Summary extends Record<Colour, Tally> {
  /** From 0 to 1. */
  progress: number;
  /** Whether the moments have been chosen from the whole game. */
  explained: boolean;
  /** Numbers of moves. */
  moments: number[];
}

export interface Findings {
  /** Those that are new or have changed. */
  steps: Step[];
  summary: Summary;
}
