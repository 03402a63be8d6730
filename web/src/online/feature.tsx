// Playing a friend online. The server decides everything: see docs/protocol.md.
import type { Feature } from '../app/features';
import { dropFromQuery } from '../lib/address';
import { OnlineEntry, OnlineGames } from './entries';
import { startOutbox } from './outbox';
import './online.css';

function start(): void {
  dropFromQuery('invite'); // it is only for a messenger's preview
  // A move that an earlier visit could not send goes now, whichever screen this one opens on.
  startOutbox();
}

const areas = ['online', 'play'];

export default {
  routes: [
    { path: '/online', load: () => import('./start'), areas },
    { path: '/online/:game', load: () => import('./screen'), areas },
    { path: '/online/:game/seat/:token', load: () => import('./claim'), areas },
  ],
  homeEntries: [
    { section: 'next', order: 15, Component: OnlineGames },
    { section: 'friend', order: 20, Component: OnlineEntry },
  ],
  areas: ['online-home'],
  backup: [() => import('./backup')],
  framed: false,
  start,
} satisfies Feature;
