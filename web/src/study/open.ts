// The way to the study board from any other screen. It loads with the first screen, so it is tiny.
import { navigate } from '../app/router';
import { defaultRules } from '../core/rules';
import type { Game } from '../core/types';
import { randomId } from '../lib/random';

/** What a new study begins with: a game, or a record's text. */
export type Opening = ({ game: Game } | { sgf: string }) & {
  /** The node to show, in a walk with parents first; by default, the end of the main line. */
  place?: number;
};

/** What the history holds for a study, so that one that is not stored yet survives a reload. */
export interface Visit {
  opening?: Opening;
  back?: string;
  place?: number;
}

export const STUDY_ICON = { path: 'M4 7h16M8 7v3a7 7 0 0 0 7 7h5M4 6v2M20 6v2M20 16v2' };

export const currentVisit = (): Visit => history.state ?? {};

/** It is stored only once it is changed. */
export function openStudy(opening: Opening, { replace = false } = {}): void {
  const back = replace ? currentVisit().back : location.hash;
  navigate(`/study/${randomId()}`, { replace });
  history.replaceState({ opening, back } satisfies Visit, '');
}

export const emptyBoard = (size = 9): Opening => ({
  game: { rules: defaultRules(size), moves: [] },
});
