// Puzzles: near the learner's rating, by theme, of the day, and repeated.
import type { Feature } from '../app/features';
import { PuzzlesEntry, RepeatEntry, UntriedDaily } from './entries';

const areas = ['puzzles', 'exercise'];
const solving = { load: () => import('./puzzle-screen'), areas };

export default {
  routes: [
    { path: '/puzzles', load: () => import('./themes-screen'), areas },
    { path: '/puzzles/:run', load: () => import('./run-screen'), areas },
    { path: '/puzzle/:id', ...solving },
    { path: '/puzzle/:id/:run', ...solving },
  ],
  homeEntries: [
    { section: 'next', order: 20, Component: RepeatEntry },
    { section: 'next', order: 30, Component: UntriedDaily },
    { section: 'learn', order: 20, Component: PuzzlesEntry },
  ],
  backup: [() => import('./backup')],
  areas: ['learn', 'puzzles-home'],
} satisfies Feature;
