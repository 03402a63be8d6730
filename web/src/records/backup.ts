// Every saved game and all progress as one file. Importing adds to what is here, and takes nothing
// away. The format is described in docs/review.md.
import { contributions } from '../app/features';
import { finishedLessons, isProgress, mergeProgress, solvedPuzzles } from '../exercise/finished';
import { type GameRecord, importGame, isPlayableGame, listGames, readGame } from '../game/record';
import { importVariations, isLine, listVariations, type Source } from '../game/variations';
import { type BackupParts, backupPart } from '../lib/backup-part';
import { integer, listOf, oneOf, shape } from '../lib/guards';
import { randomId } from '../lib/random';
import { isOnlyInMemory, type StorageProblem } from '../lib/storage';
import * as ladder from '../play/ladder';
import {
  importRecord,
  isKept,
  isOpenedRecord,
  listRecords,
  type OpenedRecord,
  readRecord,
} from './opened';

const FORMAT = 'nefes-backup';
const VERSION = 1;

/** In bytes: ten times what a browser lets a page store. */
export const LARGEST_BACKUP = 64 << 20;

/** What became of a game or a record: it is here for good, or else why not. */
export type Fate = 'added' | 'known' | 'large' | StorageProblem;

export interface Imported {
  counts: Record<Fate, number>;
  /** What the browser would not store. */
  unsaved: { progress: boolean; variations: boolean };
}

interface Backup {
  format: typeof FORMAT;
  version: number;
  games?: unknown;
  records?: unknown;
  variations?: Record<string, unknown> | null;
  progress?: Record<string, unknown> | null;
}

const hasHeading = shape<Pick<Backup, 'format' | 'version'>>({
  format: oneOf([FORMAT]),
  version: integer(1, Number.MAX_SAFE_INTEGER),
});

/** By their keys in storage, which are also their names in the file. */
const PROGRESS: BackupParts = {
  lessons: backupPart(finishedLessons.store, isProgress, mergeProgress),
  puzzles: backupPart(solvedPuzzles.store, isProgress, mergeProgress),
  ladder: backupPart(ladder.savedProgress, ladder.isProgress, (here, imported) =>
    imported.rung > here.rung ? imported : here,
  ),
};

async function loadParts(): Promise<BackupParts> {
  const modules = await Promise.all(contributions('backup').map((load) => load()));
  return Object.assign({}, PROGRESS, ...modules.map((module) => module.default));
}

export async function exportBackup(): Promise<string> {
  const parts = Object.entries(await loadParts());
  const progress = await Promise.all(parts.map(async ([name, part]) => [name, await part.read()]));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: listGames(),
    records: listRecords(),
    variations: listVariations(),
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

type Absorbed = { fate: Fate; id: string };

/** A game that went two ways on two devices is kept twice. */
function absorbGame(game: GameRecord): Absorbed {
  for (let id = game.id; ; id += '-2') {
    const here = readGame(id);
    if (here && continues(here, game)) return { fate: 'known', id };
    if (!here || continues(game, here)) return { fate: importGame({ ...game, id }) ?? 'added', id };
  }
}

/** `ids` has those of the records that are here, by their text. */
function absorbRecord(record: OpenedRecord, ids: Map<string, string>): Absorbed {
  const known = ids.get(record.text);
  if (known !== undefined) return { fate: isKept(record) ? 'known' : 'large', id: known };
  const id = readRecord(record.id) ? randomId() : record.id;
  const fate = importRecord({ ...record, id }) ?? 'added';
  if (readRecord(id)) ids.set(record.text, id);
  return { fate, id };
}

/** An id becomes part of an address. */
const isId = (id: string) => /^[\w-]+$/.test(id);

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The small before the large, so that as much as possible fits. */
async function absorb(
  { games, records, variations, progress }: Backup,
  parts: BackupParts,
): Promise<Imported> {
  const counts = { added: 0, known: 0, damaged: 0, large: 0, full: 0, forbidden: 0, newer: 0 };
  const unsaved = { progress: false, variations: false };
  for (const [key, store] of Object.entries(parts)) {
    if (progress?.[key] === undefined) continue;
    const absorbed = await store.absorb(progress[key]);
    if (!absorbed) counts.damaged++;
    else unsaved.progress ||= absorbed === 'unsaved' || isOnlyInMemory(key);
  }

  /** What each game and record of the file is called here. */
  const renamed = new Map<string, Source>();
  function count(kind: 'game' | 'record', idInFile: string, { fate, id }: Absorbed): void {
    counts[fate]++;
    if (['added', 'known', 'large'].includes(fate))
      renamed.set(`${kind}.${idInFile}`, `${kind}.${id}`);
  }
  for (const game of listed(games))
    if (isPlayableGame(game) && isId(game.id)) count('game', game.id, absorbGame(game));
    else counts.damaged++;
  const ids = new Map(listRecords().map(({ text, id }) => [text, id]));
  for (const record of listed(records))
    if (isOpenedRecord(record) && isId(record.id))
      count('record', record.id, absorbRecord(record, ids));
    else counts.damaged++;

  for (const [name, lines] of Object.entries(variations ?? {})) {
    const source = name.startsWith('link.') ? (name as Source) : renamed.get(name);
    if (!listOf(isLine)(lines)) counts.damaged++;
    else if (source && importVariations(source, lines)) unsaved.variations = true;
  }
  return { counts, unsaved };
}

export async function importBackup(text: string): Promise<Imported | 'notBackup' | 'newer'> {
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    return 'notBackup';
  }
  if (!hasHeading(backup)) return 'notBackup';
  return backup.version > VERSION ? 'newer' : absorb(backup, await loadParts());
}
