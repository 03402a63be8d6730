// The worker's side of a review.
import type { EngineHandle } from '../core/boundary/engine';
import type { ReviewHandle } from '../core/boundary/review';
import { core } from '../core/core';
import type { Colour } from '../core/types';
import type { Findings } from './findings';

const REPORT_EVERY_MS = 120;

/** The latest review of a game, and of a variation, so that a cancelled one can go on later. */
const kept = new Map<boolean, { line: string; review: ReviewHandle }>();

function reviewOf(line: string, variation: boolean): ReviewHandle {
  const latest = kept.get(variation);
  if (latest?.line === line) return latest.review;
  const review = core.reviewOpen(new TextEncoder().encode(line), variation);
  using _replaced = latest?.review;
  kept.set(variation, { line, review });
  return review;
}

interface Request {
  line: string;
  /** Only its last move is wanted. */
  variation: boolean;
  learner: Colour | null;
}

export function* analyse(
  { line, variation, learner }: Request,
  engine: EngineHandle,
): Generator<Findings | undefined, Findings> {
  const review = reviewOf(line, variation);
  const steps = core.reviewKnownSteps(review);
  const news = (): Findings => ({
    steps: steps.splice(0),
    summary: core.reviewSummary(review, learner),
  });
  for (let reportAt = 0; ; ) {
    if (performance.now() >= reportAt) {
      yield news();
      reportAt = performance.now() + REPORT_EVERY_MS;
    }
    const visits = core.reviewTurn(review, engine);
    if (visits === undefined) return news();
    for (let visit = 0; visit < visits; visit++) {
      core.engineVisit(engine);
      yield;
    }
    steps.push(core.reviewAbsorb(review, engine));
  }
}
