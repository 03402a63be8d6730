// The learner's puzzle rating, streak and repeats, as the core works them out.
import type { DrillStanding } from '../core/boundary/drill';
import { core } from '../core/core';
import { useObserved } from '../lib/observable';
import { notebook } from '../mistakes/notebook';
import { attempts, dayOf, today } from './attempts';

let known: { inputs: unknown[]; standing: DrillStanding } | undefined;

function worked(): DrillStanding {
  const own = notebook.get().slips.flatMap(({ tries }) => tries);
  const rows = [...own, ...attempts.get()].sort((a, b) => a[1] - b[1]);
  const tried = rows.map(([id, seconds, solved, rating]) => ({
    id,
    day: dayOf(seconds),
    solved: solved === 1,
    rating,
  }));
  return core.drillStanding(tried, today());
}

export function drillStanding(): DrillStanding {
  const inputs = [attempts.get(), notebook.get(), today()];
  if (!known?.inputs.every((input, i) => input === inputs[i]))
    known = { inputs, standing: worked() };
  return known.standing;
}

export function useDrillStanding(): DrillStanding {
  useObserved(attempts);
  useObserved(notebook);
  return drillStanding();
}

export const hasTriedDaily = () =>
  attempts.get().some(([, seconds, , , daily]) => daily && dayOf(seconds) === today());
