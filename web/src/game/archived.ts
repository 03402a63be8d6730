// Every saved game: those at hand, and the older ones in IndexedDB.
import { archive } from '../lib/archive';
import { report } from '../lib/storage';
import {
  FORMAT,
  type GameRecord,
  isEmpty,
  isPlayableGame,
  listGames,
  migrated,
  PREFIX,
} from './record';

/** So many finished games stay at hand, and as many unfinished ones. */
const AT_HAND = 20;

export const games = archive(PREFIX, FORMAT);

export async function archivedGame(id: string): Promise<GameRecord | undefined> {
  const game = await games.get(id);
  if (game === undefined) return undefined;
  if (isPlayableGame(game)) return migrated(game);
  report('damaged');
  return undefined;
}

/** Those that belong in the archive alone. */
export function olderOf(all: GameRecord[]): GameRecord[] {
  const begun = all.filter((game) => !isEmpty(game)).sort((a, b) => b.updated - a.updated);
  return [
    ...begun.filter(({ outcome }) => outcome).slice(AT_HAND),
    ...begun.filter(({ outcome }) => !outcome).slice(AT_HAND),
  ];
}

export const archiveOlderGames = () => games.moveIn(olderOf(listGames()).map(({ id }) => id));
