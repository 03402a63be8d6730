// The worker's side of a review.
import type { ReviewHandle } from '../core/boundary/review';
import { core } from '../core/core';
import { type Engines, networkName } from '../core/engines';
import type { Steps } from '../core/job';
import type { Colour } from '../core/types';
import type { Findings } from './findings';

const REPORT_EVERY_MS = 120;

/** The latest review of a game, and of a variation, so that a cancelled one can go on later. */
const kept = new Map<boolean, { line: string; judge: string; review: ReviewHandle }>();

function reviewOf(line: string, variation: boolean, judge: string): ReviewHandle {
  const latest = kept.get(variation);
  if (latest?.line === line && latest.judge === judge) return latest.review;
  const review = core.reviewOpen(new TextEncoder().encode(line), variation);
  using _replaced = latest?.review;
  kept.set(variation, { line, judge, review });
  return review;
}

/** Why the file is no network, or null if it is one. */
export function* tryNetwork(file: File, engines: Engines): Steps<string | null> {
  const outcome = yield* engines.forFile(file);
  return typeof outcome === 'string' ? outcome : null;
}

interface Request {
  line: string;
  /** Only its last move is wanted. */
  variation: boolean;
  learner: Colour | null;
  /** The player's own, which has passed tryNetwork. */
  network?: File | null;
}

export function* analyse(
  { line, variation, learner, network }: Request,
  engines: Engines,
): Steps<Findings, Findings> {
  const review = reviewOf(line, variation, network ? networkName(network) : '');
  const engine = yield* network
    ? engines.forFile(network)
    : engines.forBoard(core.reviewSize(review));
  if (typeof engine === 'string') throw new Error(engine);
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
