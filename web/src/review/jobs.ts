// The worker's side of a review.
import { call } from '../core/core';
import { colourCode } from '../core/rules';
import type { Colour } from '../core/types';
import type { Findings, Step } from './findings';

const REPORT_EVERY_MS = 120;

/** The lines that the core's two reviews are of, so that a cancelled one can go on later. */
const started = new Map<boolean, string>();

export function* analyse(input: {
  line: string;
  /** Only its last move is wanted. */
  variation: boolean;
  learner: Colour | null;
}): Generator<Findings | undefined, Findings> {
  const { line, variation, learner } = input;
  if (started.get(variation) !== line) call('review_start', variation, line);
  started.set(variation, line);
  const steps = call<Step[]>('review_known_steps', variation);
  const news = (): Findings => ({
    steps: steps.splice(0),
    summary: call('review_summary', variation, colourCode(learner)),
  });
  for (let reportAt = 0; ; ) {
    if (performance.now() >= reportAt) {
      yield news();
      reportAt = performance.now() + REPORT_EVERY_MS;
    }
    const visits = call<number | undefined>('review_turn', variation);
    if (visits === undefined) return news();
    for (let visit = 0; visit < visits; visit++) {
      call('review_visit');
      yield;
    }
    steps.push(call('review_absorb', variation));
  }
}
