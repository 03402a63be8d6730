// Opening records: from files or from pasted text.
import { navigate } from '../app/router';
import { observable } from '../lib/observable';
import { randomId } from '../lib/random';
import { t } from '../lib/strings';
import { hideToast, showToast } from '../ui/toast';
import { type Decoded, decode } from './charset';
import { listRecords, type OpenedRecord, saveRecord } from './opened';
import { inspectRecord, limits } from './sgf';
import { problemText } from './words';

/** Changes when records are added while My games may be on screen. */
export const lastOpened = observable<OpenedRecord[]>([]);

/** Why the text cannot be opened; empty if it can. */
export function refusalOf(text: string): string {
  const { games, problems } = inspectRecord(text);
  return games === 0 ? problems.map(problemText).join(' ') : '';
}

type Contents = Pick<OpenedRecord, 'text' | 'original'>;

/** A file that is opened again, in whichever charset, keeps its place and its variations. */
function keep({ text, original }: Contents, fileName: string): OpenedRecord {
  const isSame = (known: OpenedRecord) =>
    known.original ? known.original.bytes === original?.bytes : known.text === text;
  const id = listRecords().find(isSame)?.id ?? randomId();
  const record = { id, opened: Date.now(), fileName, text, original };
  saveRecord(record);
  return record;
}

/** The record as kept, or the reason why it cannot be opened. */
export const keepRecord = (text: string) => refusalOf(text) || keep({ text }, '');

/** Its bytes, or the reason why there are none. */
async function read(file: File): Promise<Uint8Array | string> {
  const { bytes } = limits();
  if (file.size > bytes) return t('records.fault.too-large', { number: bytes });
  const contents = await file.arrayBuffer().catch(() => null);
  return contents ? new Uint8Array(contents) : t('records.unreadable');
}

async function keepFile(file: File): Promise<OpenedRecord | string> {
  const bytes = await read(file);
  if (typeof bytes === 'string') return bytes;
  const decoded = decode(bytes);
  return refusalOf(decoded.text) || keep(decoded, file.name);
}

let complaint = '';

function show(records: OpenedRecord[], failures: string[]): void {
  hideToast(complaint);
  complaint = failures.slice(0, 3).join(' ');
  if (complaint) showToast(complaint);
  const [first, second] = records;
  lastOpened.set(records);
  if (first) navigate(second ? '/games' : `/record/${first.id}`);
}

export async function openFiles(files: File[]): Promise<void> {
  const records: OpenedRecord[] = [];
  const failures: string[] = [];
  for (const file of files) {
    const kept = await keepFile(file);
    if (typeof kept !== 'string') records.push(kept);
    else failures.push(t('records.notOpened', { name: file.name, cause: kept }));
  }
  show(records, failures);
}

/** Says why, if there are none. */
export async function bytesOf(file: File): Promise<Uint8Array | undefined> {
  const bytes = await read(file);
  if (typeof bytes !== 'string') return bytes;
  show([], [t('records.notOpened', { name: file.name, cause: bytes })]);
}

export const openDecoded = (decoded: Decoded, name: string) => show([keep(decoded, name)], []);

export function openPasted(text: string): void {
  const kept = keepRecord(text);
  if (typeof kept === 'string') show([], [t('records.notPasted', { cause: kept })]);
  else show([kept], []);
}
