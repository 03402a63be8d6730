// Files and pasted text of any format, as SGF.
import { core } from '../core/core';
import { loadCore } from '../core/load';
import { loadAreas, t } from '../lib/strings';
import { decode, decodingProblems } from './charset';
import type { Original } from './opened';
import type { Problem } from './sgf';
import type { Member } from './unzip';
import { problemText } from './words';

/** One file, or one member of a zip. */
export interface ReadRecord {
  fileName: string;
  /** All of it as SGF: as it came, if it came so. */
  text: string;
  original?: Original;
  warnings: Problem[];
}

export interface Reading {
  records: ReadRecord[];
  /** Sentences, each naming its file. */
  failures: string[];
}

function convert(text: string): ReadRecord | string {
  using record = core.recordImport(new TextEncoder().encode(text));
  const { games, problems, isConverted } = core.recordImported(record);
  if (games === 0) return problems.map(problemText).join(' ');
  // Plain SGF shows its own problems whenever it is opened.
  if (!isConverted) return { fileName: '', text, warnings: [] };
  return { fileName: '', text: core.recordText(record), warnings: problems };
}

/** Or why it cannot be opened; of a link, how to get its file. Needs the area `records`. */
export function readText(text: string): ReadRecord | string {
  const record = convert(text);
  const server = typeof record === 'string' && core.recordLinkServer(text);
  return server ? t(`records.fault.link.${server}`) : record;
}

/** In the `charset` that the player has named, or else in the record's own. */
export function readBytes(bytes: Uint8Array, path: string, charset?: string): ReadRecord | string {
  const { text, original } = decode(bytes, charset);
  const record = convert(text);
  if (typeof record === 'string') return record;
  const warnings = [...decodingProblems(original), ...record.warnings];
  return { ...record, fileName: path.replace(/.*[/\\]/s, ''), original, warnings };
}

export async function bytesOf(file: Blob): Promise<Uint8Array | string> {
  const { bytes } = core.recordLimits();
  if (file.size > bytes) return t('records.fault.too-large', { number: bytes });
  const contents = await file.arrayBuffer().catch(() => null);
  return contents ? new Uint8Array(contents) : t('records.unreadable');
}

async function isZip(file: Blob): Promise<boolean> {
  const start = await bytesOf(file.slice(0, 4));
  return typeof start !== 'string' && core.recordIsZip(start);
}

async function membersOf(file: File): Promise<Member[] | string> {
  if (!(await isZip(file))) return [{ name: file.name, unpack: () => bytesOf(file) }];
  return Promise.all([import('./unzip'), loadAreas(['formats'])]).then(
    ([unzip]) => unzip.membersOf(file),
    () => t('common.loadFailed'),
  );
}

/** A member that cannot be read spoils no other. */
export async function readFile(
  file: File,
  onProgress: (done: number, total: number) => void,
): Promise<Reading> {
  const reading: Reading = { records: [], failures: [] };
  const fail = (name: string, cause: string) =>
    reading.failures.push(t('records.notOpened', { name, cause }));
  await Promise.all([loadCore(), loadAreas(['records'])]);
  const members = await membersOf(file);
  if (typeof members === 'string') {
    fail(file.name, members);
    return reading;
  }
  for (const [index, { name, unpack }] of members.entries()) {
    const bytes = await unpack();
    const record = typeof bytes === 'string' ? bytes : readBytes(bytes, name);
    if (typeof record === 'string') fail(name, record);
    else reading.records.push(record);
    onProgress(index + 1, members.length);
  }
  return reading;
}
