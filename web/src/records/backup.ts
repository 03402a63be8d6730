// Every saved game and all progress as one file. Importing adds to what is here, and takes nothing
// away. The format is described in docs/review.md.
import { finishedLessons, isProgress, mergeProgress, solvedPuzzles } from '../exercise/finished';
import { type GameRecord, importGame, isPlayableGame, listGames, readGame } from '../game/record';
import { type Guard, integer, oneOf, shape } from '../lib/guards';
import type { Observable } from '../lib/observable';
import { randomId } from '../lib/random';
import * as ladder from '../play/ladder';
import { isKept, isOpenedRecord, listRecords, readRecord, saveRecord } from './opened';

const FORMAT = 'nefes-backup';
const VERSION = 1;

/** In bytes: ten times what a browser lets a page store. */
export const LARGEST_BACKUP = 64 << 20;

/** Counts of games and records. */
export interface Imported {
  added: number;
  known: number;
  damaged: number;
}

interface Backup {
  format: typeof FORMAT;
  version: number;
  games?: unknown;
  records?: unknown;
  progress?: Record<string, unknown> | null;
}

const hasHeading = shape<Pick<Backup, 'format' | 'version'>>({
  format: oneOf([FORMAT]),
  version: integer(1, Number.MAX_SAFE_INTEGER),
});

function progressIn<T, Here extends T | null>(
  store: Observable<T | Here>,
  accepts: Guard<T>,
  merge: (here: T, imported: T) => T,
) {
  return {
    read: () => store.get() ?? undefined,
    /** False if the value is damaged. */
    absorb(imported: unknown): boolean {
      const here = store.get();
      if (accepts(imported)) store.set(here === null ? imported : merge(here as T, imported));
      return accepts(imported);
    },
  };
}

const PROGRESS = {
  lessons: progressIn(finishedLessons.store, isProgress, mergeProgress),
  puzzles: progressIn(solvedPuzzles.store, isProgress, mergeProgress),
  ladder: progressIn(ladder.savedProgress, ladder.isProgress, (here, imported) =>
    imported.rung > here.rung ? imported : here,
  ),
};

export function exportBackup(): string {
  const progress = Object.entries(PROGRESS).map(([name, { read }]) => [name, read()]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: listGames(),
    records: listRecords().filter(isKept),
    progress: Object.fromEntries(progress),
  } satisfies Backup);
}

/** Whether `later` is the same game as `earlier`, as it stood then or further on. */
function continues(later: GameRecord, earlier: GameRecord): boolean {
  const upTo = ({ rules, start, moves, outcome }: GameRecord) =>
    JSON.stringify([
      rules,
      start,
      moves.slice(0, earlier.moves.length),
      earlier.outcome && outcome,
    ]);
  return upTo(later) === upTo(earlier);
}

/** A game that went two ways on two devices is kept twice. */
function absorbGame(game: GameRecord): keyof Imported {
  for (let id = game.id; ; id += '-2') {
    const here = readGame(id);
    if (here && continues(here, game)) return 'known';
    if (!here || continues(game, here)) {
      importGame({ ...game, id });
      return 'added';
    }
  }
}

/** An id becomes part of an address. */
const isId = (id: string) => /^[\w-]+$/.test(id);

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function absorb({ games, records, progress }: Backup): Imported {
  const counts = { added: 0, known: 0, damaged: 0 };
  for (const game of listed(games))
    counts[isPlayableGame(game) && isId(game.id) ? absorbGame(game) : 'damaged']++;
  const texts = new Set(listRecords().map(({ text }) => text));
  for (const record of listed(records)) {
    if (!isOpenedRecord(record) || !isId(record.id)) counts.damaged++;
    else if (texts.has(record.text)) counts.known++;
    else {
      saveRecord(readRecord(record.id) ? { ...record, id: randomId() } : record);
      counts.added++;
    }
  }
  for (const [name, store] of Object.entries(PROGRESS))
    if (progress?.[name] !== undefined && !store.absorb(progress[name])) counts.damaged++;
  return counts;
}

export function importBackup(text: string): Imported | 'notBackup' | 'newer' {
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    return 'notBackup';
  }
  if (!hasHeading(backup)) return 'notBackup';
  return backup.version > VERSION ? 'newer' : absorb(backup);
}
