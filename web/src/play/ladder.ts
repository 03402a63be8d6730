// The computer's rungs, and where the adaptive opponent stands on them.
import type { Progress } from '../core/boundary/rating';
import { core } from '../core/core';
import { isCaptureGo } from '../core/rules';
import type { GameRecord } from '../game/record';
import { integer, nullable, shape } from '../lib/guards';
import { stored } from '../lib/storage';

export type { Progress };

export const ladder = () => core.ladderDescribe();

export const isProgress = shape<Progress>({ rung: integer(1, 99), streak: integer(-1e6, 1e6) });

export const savedProgress = stored('ladder', { version: 1, accepts: nullable(isProgress) }, null);

export function currentProgress(): Progress {
  const { start, hard } = ladder();
  const { rung, streak } = savedProgress.get() ?? start;
  return { rung: Math.min(rung, hard), streak };
}

/** Whether the player takes on the adaptive opponent at Go, unaided and for the first time. */
export const isLadderGame = ({ opponent, rules, secondTry, handedOver }: GameRecord) =>
  opponent === 'adaptive' && !isCaptureGo(rules) && !secondTry && !handedOver;

export function showsLevel(finished: GameRecord): boolean {
  using replayed = core.gameOpen(finished);
  return core.ladderCounts(replayed);
}

/** A game begun on a rung that the player has since left says nothing about this one. */
export function recordResult(finished: GameRecord): void {
  const progress = currentProgress();
  if (isLadderGame(finished) && finished.rung === progress.rung && showsLevel(finished))
    savedProgress.set(core.ladderAfter(progress, finished.outcome?.winner === finished.you));
}
