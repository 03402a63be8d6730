// The computer's rungs, and where the adaptive opponent stands on them.
import type { Progress } from '../core/boundary/ladder';
import { core } from '../core/core';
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

/** A game begun on a rung that the player has since left says nothing about this one. */
export function recordResult(playedRung: number | undefined, playerWon: boolean): void {
  const { rung, streak } = currentProgress();
  if (playedRung === rung) savedProgress.set(core.ladderAfter({ rung, streak }, playerWon));
}
