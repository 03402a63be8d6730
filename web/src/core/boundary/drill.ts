// The learner's way through the puzzles: src/wasm/drill.c.
import type { Int, Unsigned } from './scalars';

/** @c DrillAttempt @in drill/progress.h */
export interface DrillAttempt {
  id: string;
  day: Int;
  solved: boolean;
  /** The puzzle's; 0 for one that has none. */
  rating: Int;
}

export interface DrillStanding {
  rating: Int;
  provisional: boolean;
  /** That the last attempt made. */
  change: Int;
  streak: Int;
  /** The ids to repeat today. */
  due: string[];
}

/** @c OfferState @in drill/choice.h @prefix OFFER_ */
export type OfferState = 'new' | 'seen' | 'solved';

/** @c DrillOffer @in drill/choice.h */
export interface DrillOffer {
  rating: Int;
  state: OfferState;
}

export interface DrillCalls {
  /** `attempts` are in order of time. */
  drillStanding(attempts: DrillAttempt[], today: Int): DrillStanding;
  /** These two give an index into `offers`, or -1. */
  drillChoose(offers: DrillOffer[], rating: Int, seed: Unsigned): Int;
  drillDaily(offers: DrillOffer[], day: Int): Int;
}
