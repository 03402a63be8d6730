// What the worker does for the study board.
import type { EngineHandle } from '../core/boundary/engine';
import type { Appraisal, LifeVerdict, StudyPosition } from '../core/boundary/study';
import { core } from '../core/core';
import type { Point } from '../core/types';

/** Figures that changed any faster could not be read. */
const FIRST_REPORT_MS = 150;
const REPORT_EVERY_MS = 500;

export function* appraise(
  { position, tried }: { position: StudyPosition; tried: Point[] },
  engine: EngineHandle,
): Generator<Appraisal | undefined, Appraisal> {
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
  { position, stone }: { position: StudyPosition; stone: Point },
  engine: EngineHandle,
): Generator<undefined, LifeVerdict> {
  yield;
  return core.studyLife(position, stone, engine);
}
