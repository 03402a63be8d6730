// Games on this device: against the computer, or between two people.
import type { Feature } from '../app/features';
import { AdaptiveEntry, CaptureGoEntry, FriendEntry, Levels, Unfinished } from './entries';

const newGame = () => import('./new-game');

export default {
  routes: [
    { path: '/play/:id', load: () => import('./screen'), areas: ['play', 'coach', 'reasons'] },
    { path: '/new/:opponent', load: newGame },
    { path: '/new/:opponent/:variant', load: newGame },
  ],
  homeEntries: [
    { section: 'resume', order: 10, Component: Unfinished },
    { section: 'computer', order: 10, Component: Levels },
    { section: 'computer', order: 20, Component: AdaptiveEntry },
    { section: 'friend', order: 10, Component: FriendEntry },
    { section: 'learn', order: 30, Component: CaptureGoEntry },
  ],
} satisfies Feature;
