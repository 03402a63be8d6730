// Every saved game and all progress as one file. Importing adds to what is here, and takes nothing
// away. The format is described in docs/library.md.
import { contributions } from '../app/features';
import { finishedLessons, isProgress, mergeProgress, solvedPuzzles } from '../exercise/finished';
import { games, olderOf } from '../game/archived';
import { type GameRecord, importGame, isPlayableGame, readGame } from '../game/record';
import { areLines, type Line, type Source, variations } from '../game/variations';
import { type BackupParts, backupPart } from '../lib/backup-part';
import { integer, oneOf, shape } from '../lib/guards';
import { isOnlyInMemory } from '../lib/storage';
import { isVerdict, type Verdict, verdicts } from './analyses';
import { type Fate, keepRecords, noFates } from './keep';
import { isOpenedRecord, records } from './opened';

const FORMAT = 'nefes-backup';
const VERSION = 1;

/** In bytes. Chromium holds no longer string. */
export const LARGEST_BACKUP = 511 << 20;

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
  verdicts?: Record<string, unknown> | null;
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
    games: [...(await games.all()).values()],
    records: [...(await records.all()).values()],
    variations: Object.fromEntries(await variations.all()),
    verdicts: Object.fromEntries(await verdicts.all()),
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

/** What a game or a record of the file is called here, and what became of it. */
type Absorbed = { id: string; fate: Fate };

async function absorbGames(imported: GameRecord[]): Promise<Absorbed[]> {
  const here = await games.all();
  const added = new Map<string, GameRecord>();
  /** A game that went two ways on two devices is kept twice. */
  function place(game: GameRecord): Absorbed {
    for (let id = game.id; ; id += '-2') {
      const known = here.get(id);
      if (known && continues(known, game)) return { fate: 'known', id };
      if (known && !continues(game, known)) continue;
      for (const map of [here, added]) map.set(id, { ...game, id });
      return { fate: 'added', id };
    }
  }
  const placed = imported.map(place);
  const leftOut = await games.putAll(added);
  // The first screen offers to continue only a game that is at hand.
  const older = new Set(olderOf([...here.values()]));
  for (const [id, game] of added)
    if (!older.has(here.get(id) ?? game) && !leftOut.has(id) && !readGame(id)) importGame(game);
  return placed.map(({ id, fate }) => ({ id, fate: leftOut.get(id) ?? fate }));
}

/** An id becomes part of an address. */
const hasSoundId = ({ id }: { id: string }) => /^[\w-]+$/.test(id);

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** What each game and record of the file is called here. */
type Names = Map<string, Source>;

async function absorbLibrary(backup: Backup, { counts }: Imported): Promise<Names> {
  const names: Names = new Map();
  function count(kind: 'game' | 'record', inFile: { id: string }[], absorbed: Absorbed[]): void {
    for (const [at, { id, fate }] of absorbed.entries()) {
      counts[fate]++;
      if (fate === 'added' || fate === 'known')
        names.set(`${kind}.${inFile[at]?.id}`, `${kind}.${id}`);
    }
  }
  const [gamesInFile, recordsInFile] = [listed(backup.games), listed(backup.records)];
  const soundGames = gamesInFile.filter(isPlayableGame).filter(hasSoundId);
  const soundRecords = recordsInFile.filter(isOpenedRecord).filter(hasSoundId);
  counts.damaged += gamesInFile.length - soundGames.length;
  counts.damaged += recordsInFile.length - soundRecords.length;
  count('game', soundGames, await absorbGames(soundGames));
  count('record', soundRecords, await keepRecords(soundRecords));
  return names;
}

async function absorbVariations(backup: Backup, names: Names, imported: Imported): Promise<void> {
  const added = new Map<string, Line[]>();
  for (const [name, lines] of Object.entries(backup.variations ?? {})) {
    const source = name.startsWith('link.') ? name : names.get(name);
    if (!areLines(lines)) imported.counts.damaged++;
    else if (source) added.set(source, [...(added.get(source) ?? []), ...lines]);
  }
  imported.unsaved.variations = (await variations.putAll(added)).size > 0;
}

async function absorbVerdicts(backup: Backup, names: Names, imported: Imported): Promise<void> {
  const here = await verdicts.all();
  const added = new Map<string, Verdict>();
  for (const [name, verdict] of Object.entries(backup.verdicts ?? {})) {
    const dot = name.lastIndexOf('.');
    const source = names.get(name.slice(0, dot));
    const nameHere = source + name.slice(dot);
    if (!isVerdict(verdict)) imported.counts.damaged++;
    else if (source && !here.has(nameHere)) added.set(nameHere, verdict);
  }
  imported.unsaved.progress ||= (await verdicts.putAll(added)).size > 0;
}

async function absorbProgress({ progress }: Backup, imported: Imported): Promise<void> {
  for (const [key, part] of Object.entries(await loadParts())) {
    if (progress?.[key] === undefined) continue;
    const absorbed = await part.absorb(progress[key]);
    if (!absorbed) imported.counts.damaged++;
    else imported.unsaved.progress ||= absorbed === 'unsaved' || isOnlyInMemory(key);
  }
}

/** Progress first: it is small, and so fits when little else does. */
async function absorb(backup: Backup): Promise<Imported> {
  const imported = { counts: noFates(), unsaved: { progress: false, variations: false } };
  await absorbProgress(backup, imported);
  const names = await absorbLibrary(backup, imported);
  await absorbVariations(backup, names, imported);
  await absorbVerdicts(backup, names, imported);
  return imported;
}

export async function importBackup(text: string): Promise<Imported | 'notBackup' | 'newer'> {
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    return 'notBackup';
  }
  if (!hasHeading(backup)) return 'notBackup';
  return backup.version > VERSION ? 'newer' : absorb(backup);
}
