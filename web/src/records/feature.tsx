// My games: the games played here, the records opened here, and their way in and out as files.
import type { Feature } from '../app/features';
import { currentPath } from '../app/router';
import { keysStartingWith } from '../lib/storage';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { useOpening } from './use-opening';

/** Long enough for the first stone to come first. */
const UPKEEP_AFTER_MS = 3000;
const MOST_GAMES_AT_HAND = 40;

function MyGamesEntry() {
  useOpening();
  return <Entry icon="list" title={t('games.title')} detail={t('games.detail')} href="#/games" />;
}

/** Loads nothing unless there is work. What cannot be loaded now waits for the next screen. */
async function keepUp(): Promise<void> {
  const count = (prefix: string) => keysStartingWith(prefix).length;
  if (count('game.') > MOST_GAMES_AT_HAND || count('record.') || count('variations.'))
    await (await import('./upkeep')).tidy();
  if (count('library.queue')) await import('./batch');
}

function start(): void {
  const later = () => setTimeout(() => keepUp().catch(() => undefined), UPKEEP_AFTER_MS);
  currentPath.subscribe(later);
  later();
}

export default {
  routes: [{ path: '/games', load: () => import('./screen'), areas: ['records', 'library'] }],
  homeEntries: [{ section: 'learn', order: 40, Component: MyGamesEntry }],
  areas: ['games'],
  start,
  framed: false,
} satisfies Feature;
