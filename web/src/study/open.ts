// The way to the study board from any other screen. It loads with the first screen, so it is tiny.
import { navigate } from '../app/router';
import type { Game } from '../core/types';
import { randomId } from '../lib/random';

/** What a new study begins with: a game, or a record's text. */
export type Opening = ({ game: Game } | { sgf: string }) & {
  name?: string;
  /** The node to show, in a walk with parents first. A game opens at its end, a record at 0. */
  place?: number;
};

export const STUDY_ICON = { path: 'M4 7h16M8 7v3a7 7 0 0 0 7 7h5M4 6v2M20 6v2M20 16v2' };

/** The history holds the opening, so it survives a reload, and is stored only once it is changed. */
export function openStudy(opening: Opening): void {
  const back = location.hash;
  navigate(`/study/${randomId()}`);
  history.replaceState({ opening, back }, '');
}
