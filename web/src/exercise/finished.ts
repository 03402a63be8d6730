// Which lessons and puzzles the learner has finished, kept by name.
import { isString, listOf, shape } from '../lib/guards';
import { useObserved } from '../lib/observable';
import { stored } from '../lib/storage';

interface Progress {
  done: string[];
}

export const isProgress = shape<Progress>({ done: listOf(isString) });

/** Loses nothing, not even names that this release does not know. */
export function mergeProgress(here: Progress, other: Progress): Progress {
  return { ...here, done: [...new Set([...here.done, ...other.done])] };
}

function finished(key: string) {
  const store = stored(key, { version: 1, accepts: isProgress }, { done: [] });
  return {
    store,
    useNames: (): ReadonlySet<string> => new Set(useObserved(store).done),
    add: (name: string) => store.set(mergeProgress(store.get(), { done: [name] })),
  };
}

export const finishedLessons = finished('lessons');
export const solvedPuzzles = finished('puzzles');
