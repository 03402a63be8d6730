// How much the player would lose if the browser cleared its storage, as Safari does after a week away.
import { finishedLessons, solvedPuzzles } from '../exercise/finished';
import { isNumber, shape } from '../lib/guards';
import { useObserved } from '../lib/observable';
import { askToPersist, keysStartingWith, stored } from '../lib/storage';
import { history } from '../rating/history';

/** Counted in games, lessons and puzzles. */
const WORTH_ASKING = 3;
const WORTH_A_BACKUP = 25;
/** Firefox puts the question to the player, so it is not asked at every visit. */
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

const kept = stored(
  'keeping',
  {
    version: 1,
    accepts: shape<{ backedUp: number; askedAt: number }>({
      backedUp: isNumber,
      askedAt: isNumber,
    }),
  },
  { backedUp: 0, askedAt: 0 },
);

function stake(): number {
  const count = (prefix: string) => keysStartingWith(prefix).length;
  const learnt = finishedLessons.store.get().done.length + solvedPuzzles.store.get().done.length;
  return (
    Math.max(history.get().length, count('game.')) +
    learnt +
    count('online.seat.') +
    WORTH_ASKING * count('online.room.')
  );
}

export const useBackupDue = () => stake() - useObserved(kept).backedUp >= WORTH_A_BACKUP;

/** Also for one that the player has put off. */
export const noteBackup = () => kept.set({ ...kept.get(), backedUp: stake() });

export function protectStake(): void {
  if (Date.now() < kept.get().askedAt + ASK_AGAIN_MS || stake() < WORTH_ASKING) return;
  askToPersist();
  kept.set({ ...kept.get(), askedAt: Date.now() });
}

/** An iPad calls itself a Mac. */
export const isUninstalledOnIos = () =>
  (/iPhone|iPad|iPod/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)) &&
  !matchMedia('(display-mode: standalone)').matches;
