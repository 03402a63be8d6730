// Every rung of the computer as an opponent with a face.
import type { Feature } from '../app/features';
import { AllOpponents, NextOpponentOnceRated } from './entries';

export default {
  routes: [{ path: '/opponents', load: () => import('./screen'), areas: ['opponents'] }],
  homeEntries: [
    { section: 'next', order: 50, Component: NextOpponentOnceRated },
    { section: 'computer', order: 30, Component: AllOpponents },
  ],
  areas: ['opponents-home'],
} satisfies Feature;
