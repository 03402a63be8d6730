// My games: the games played here, the records opened here, and their way in and out as files.
import type { Feature } from '../app/features';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { useOpening } from './use-opening';

function MyGamesEntry() {
  useOpening();
  return <Entry icon="list" title={t('games.title')} detail={t('games.detail')} href="#/games" />;
}

export default {
  routes: [{ path: '/games', load: () => import('./screen'), areas: ['records'] }],
  homeEntries: [{ section: 'learn', order: 40, Component: MyGamesEntry }],
  areas: ['games'],
} satisfies Feature;
