// The puzzles that there are, and which of them comes next.
import { index, packs } from 'nefes:puzzles';
import type { DrillOffer } from '../core/boundary/drill';
import { core } from '../core/core';
import { solvedPuzzles } from '../exercise/finished';
import { randomSeed } from '../lib/random';
import { notebook } from '../mistakes/notebook';
import { attempts, today } from './attempts';
import { drillStanding } from './standing';

export interface Listed extends DrillOffer {
  id: string;
  theme: string;
}

/** Every puzzle, by id. */
export function listPuzzles(): Listed[] {
  const themes = core.puzzleThemes();
  const themeOf = new Map(themes.flatMap(({ name, motifs }) => motifs.map((one) => [one, name])));
  const solved = new Set(solvedPuzzles.store.get().done);
  const seen = new Set(attempts.get().map(([id]) => id));
  return index.split('\n').map((line) => {
    const [id = '', motif = '', rating] = line.split(' ');
    const state = solved.has(id) ? 'solved' : seen.has(id) ? 'seen' : 'new';
    return { id, theme: themeOf.get(motif) ?? '', rating: Number(rating), state };
  });
}

/** Its line of puzzles.txt. */
export async function fetchPuzzle(id: string): Promise<string | undefined> {
  const pack = await packs[id.charAt(0)]?.();
  return pack?.default.split('\n').find((line) => line.startsWith(`${id} `));
}

/** Own mistakes are repeated too. A puzzle of a later release is left for that one. */
function repeatPath(puzzles: Listed[], except?: string): string | undefined {
  const screens = new Map(puzzles.map(({ id }) => [id, 'puzzle']));
  for (const { id } of notebook.get().slips) screens.set(id, 'mistake');
  const id = drillStanding().due.find((due) => due !== except && screens.has(due));
  return id && `/${screens.get(id)}/${id}/repeat`;
}

/** The next puzzle of a run: `next`, `daily`, `repeat` or a theme. None once the run is over. */
export function pathInRun(run: string, except?: string): string | undefined {
  const puzzles = listPuzzles();
  if (run === 'repeat') return repeatPath(puzzles, except);
  if (run === 'daily') return `/puzzle/${puzzles[core.drillDaily(puzzles, today())]?.id}/daily`;
  const offers = puzzles.filter(({ id, theme }) => id !== except && ['next', theme].includes(run));
  const chosen = offers[core.drillChoose(offers, drillStanding().rating, randomSeed())];
  return chosen && `/puzzle/${chosen.id}${run === 'next' ? '' : `/${run}`}`;
}
