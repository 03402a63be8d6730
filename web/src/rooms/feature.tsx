// Rooms for a class or a club. The server decides everything: see docs/protocol-rooms.md.
import type { Feature } from '../app/features';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { useConfig } from '../online/config';
import { recall } from '../online/tab-memory';
import { Entry } from '../ui/entry';
import { memberships } from './memberships';

function RoomsEntry() {
  if (!useConfig()?.online) return null;
  return (
    <Entry
      icon="people"
      href="#/rooms"
      title={t('online-home.rooms')}
      detail={t('online-home.rooms.detail')}
    />
  );
}

function MyRooms() {
  const joined = useObserved(memberships).filter(({ title }) => title !== undefined);
  return (
    <>
      {joined.map(({ room, title }) => (
        <Entry
          key={room}
          icon="people"
          href={`#/room/${room}`}
          title={title || t('online-home.room')}
        />
      ))}
    </>
  );
}

const areas = ['rooms', 'online'];

export default {
  routes: [
    { path: '/rooms', load: () => import('./start'), areas },
    {
      path: '/room/:room',
      load: () => import('./screen'),
      areas: [...areas, 'lessons', 'puzzles'],
    },
    { path: '/room/:room/wall', load: () => import('./wall'), areas },
    { path: '/room/:room/board', load: () => import('./following'), areas },
    { path: '/room/:room/member/:token', load: () => import('./claim'), areas },
  ],
  homeEntries: [
    { section: 'next', order: 16, Component: MyRooms },
    { section: 'friend', order: 40, Component: RoomsEntry },
  ],
  backup: [() => import('./backup')],
  framed: false,
  start() {
    const room = recall('room');
    if (room) void import('./attendance').then(({ resume }) => resume(room));
  },
} satisfies Feature;
