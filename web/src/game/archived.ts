// Every saved game: those at hand, and the older ones in IndexedDB.
import { archive } from '../lib/archive';
import { report } from '../lib/storage';
import { FORMAT, type GameRecord, isPlayableGame, listGames, migrated, PREFIX } from './record';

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

/** Nobody has moved in it. The next new game clears such games away. */
export const isEmpty = ({ start, moves, outcome }: GameRecord) =>
  !start && moves.length === 0 && !outcome;

/** Those that belong in the archive alone. */
export function olderOf(all: GameRecord[]): GameRecord[] {
  const begun = all.filter((game) => !isEmpty(game)).sort((a, b) => b.updated - a.updated);
  return [
    ...begun.filter(({ outcome }) => outcome).slice(AT_HAND),
    ...begun.filter(({ outcome }) => !outcome).slice(AT_HAND),
  ];
}

export const archiveOlderGames = () => games.moveIn(olderOf(listGames()).map(({ id }) => id));
