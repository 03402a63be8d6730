// Puzzles, by theme and grade.
import type { Feature } from '../app/features';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { solvedText, usePuzzles } from './collection';

function PuzzlesEntry() {
  const detail = solvedText(usePuzzles());
  return <Entry icon="target" href="#/puzzles" title={t('learn.puzzles')} detail={detail} />;
}

const areas = ['puzzles', 'exercise'];

export default {
  routes: [
    { path: '/puzzles', load: () => import('./themes-screen'), areas },
    { path: '/puzzles/:theme', load: () => import('./theme-screen'), areas },
    { path: '/puzzle/:id', load: () => import('./puzzle-screen'), areas },
  ],
  homeEntries: [{ section: 'learn', order: 20, Component: PuzzlesEntry }],
  areas: ['learn'],
} satisfies Feature;
