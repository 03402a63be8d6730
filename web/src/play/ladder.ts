// The computer's rungs, and where the adaptive opponent stands on them.
import { call } from '../core/core';
import type { LEVELS } from '../game/record';
import { integer, nullable, shape } from '../lib/guards';
import { stored } from '../lib/storage';

export interface Progress {
  rung: number;
  /** Wins in a row on this rung; losses if negative. */
  streak: number;
}

/** The rung of each named level, of which Hard is the top. */
type Ladder = Record<(typeof LEVELS)[number], number> & { winsToClimb: number; start: Progress };

export const ladder = () => call<Ladder>('ladder_describe');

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
  if (playedRung === rung)
    savedProgress.set(call<Progress>('ladder_after', rung, streak, playerWon));
}
