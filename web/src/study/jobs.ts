// What the worker does for the study board.
import type { Appraisal, LifeVerdict, StudyPosition } from '../core/boundary/study';
import { core } from '../core/core';
import type { Engines } from '../core/engines';
import type { Steps } from '../core/job';
import type { Point } from '../core/types';

/** Figures that changed any faster could not be read. */
const FIRST_REPORT_MS = 150;
const REPORT_EVERY_MS = 500;

export function* appraise(
  { position, size, tried }: { position: StudyPosition; size: number; tried: Point[] },
  engines: Engines,
): Steps<Appraisal, Appraisal> {
  const engine = yield* engines.forBoard(size);
  using appraiser = core.appraiserOpen(position, tried, engine);
  let reportAt = performance.now() + FIRST_REPORT_MS;
  while (core.appraiserVisit(appraiser, engine)) {
    const isDue = performance.now() >= reportAt;
    if (isDue) reportAt = performance.now() + REPORT_EVERY_MS;
    yield isDue ? core.appraiserRead(appraiser, engine) : undefined;
  }
  return core.appraiserRead(appraiser, engine);
}

export function* life(
  { position, size, stone }: { position: StudyPosition; size: number; stone: Point },
  engines: Engines,
): Steps<LifeVerdict> {
  const engine = yield* engines.forBoard(size);
  yield;
  return core.studyLife(position, stone, engine);
}
