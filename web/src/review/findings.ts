// What the core's review finds.
import type { Grade, ReviewStep as Step, Summary, Tally } from '../core/boundary/review';

export type { Grade, Step, Summary, Tally };

export const SLIPS = ['inaccuracy', 'mistake', 'blunder'] as const;
export const GRADES: readonly Grade[] = ['best', 'good', ...SLIPS];

export interface Findings {
  /** Those that are new or have changed. */
  steps: Step[];
  summary: Summary;
}
