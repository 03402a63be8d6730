// Games on this device: against the computer, or between two people.
// Not loaded lazily, so that nothing is fetched between the first tap and the first stone.
import type { Feature } from '../app/features';
import { AdaptiveEntry, CaptureGoEntry, FriendEntry, Levels, Unfinished } from './entries';
import NewGame from './new-game';
import PlayScreen from './screen';

export default {
  routes: [
    { path: '/play/:id', Screen: PlayScreen },
    { path: '/new/:opponent', Screen: NewGame },
    { path: '/new/:opponent/:variant', Screen: NewGame },
  ],
  homeEntries: [
    { section: 'next', order: 10, Component: Unfinished },
    { section: 'computer', order: 10, Component: Levels },
    { section: 'computer', order: 20, Component: AdaptiveEntry },
    { section: 'friend', order: 10, Component: FriendEntry },
    { section: 'learn', order: 30, Component: CaptureGoEntry },
  ],
  areas: ['play', 'coach', 'reasons'],
} satisfies Feature;
