// Opening records: from files or from pasted text.
import { currentPath, navigate } from '../app/router';
import { observable } from '../lib/observable';
import { askToPersist } from '../lib/storage';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { hideToast, showToast } from '../ui/toast';
import { fatesText, keepRecord, keepRecords, type NewRecord, noFates } from './keep';
import { bytesOf, type ReadRecord, readFile, readText } from './read';

/** Changes whenever records have been opened. */
export const lastOpened = observable(0);

/** Of an import of several records: how far it has come, and then what came of it. */
export const importing = observable<{ share: number } | { kept: string[]; lost: string[] } | null>(
  null,
);

/** Of an import's time; storing takes the rest. */
const READING_SHARE = 0.7;

let complaint = '';

function complain(failures: string[]): void {
  hideToast(complaint);
  complaint = failures.slice(0, 3).join(' ');
  if (complaint) showToast(complaint);
}

async function openOne(record: NewRecord): Promise<void> {
  const id = await keepRecord(record);
  lastOpened.set(lastOpened.get() + 1);
  navigate(`/record/${id}`);
}

function showImport(share: number): void {
  if (!importing.get() && currentPath.get() !== '/games') navigate('/games');
  importing.set({ share });
}

async function openMany(records: NewRecord[], failures: string[]): Promise<void> {
  showImport(READING_SHARE);
  const placed = await keepRecords(records, (done, total) =>
    showImport(READING_SHARE + ((1 - READING_SHARE) * done) / total),
  );
  const counts = noFates();
  for (const { fate } of placed) counts[fate]++;
  const { kept, lost } = fatesText(counts);
  importing.set({ kept, lost: [...lost, ...failures] });
  announce([...kept, ...lost, ...failures.slice(0, 3)].join(' '));
  lastOpened.set(lastOpened.get() + 1);
  askToPersist();
}

function newRecord(
  { fileName, text, original, warnings }: ReadRecord,
  opened = Date.now(),
): NewRecord {
  return { opened, fileName, text, original, warnings };
}

export async function openFiles(files: File[]): Promise<void> {
  const opened = Date.now();
  const records: NewRecord[] = [];
  const failures: string[] = [];
  importing.set(null);
  for (const [index, file] of files.entries()) {
    const reading = await readFile(file, (done, total) => {
      if (total > 1) showImport((READING_SHARE * (index + done / total)) / files.length);
    });
    for (const record of reading.records) records.push(newRecord(record, opened));
    for (const failure of reading.failures) failures.push(failure);
  }
  const [first, second] = records;
  const isMany = second !== undefined || importing.get() !== null;
  complain(isMany ? [] : failures);
  if (isMany) await openMany(records, failures);
  else if (first) await openOne(first);
}

/** Says why, if there are none. */
export async function bytesToOpen(file: File): Promise<Uint8Array | undefined> {
  const bytes = await bytesOf(file);
  if (typeof bytes !== 'string') return bytes;
  complain([t('records.notOpened', { name: file.name, cause: bytes })]);
}

export function openRead(record: ReadRecord): void {
  complain([]);
  void openOne(newRecord(record));
}

/** Answers with the reason why it cannot be opened, if it cannot. */
export function openText(text: string): string {
  const record = readText(text);
  if (typeof record === 'string') return record;
  void openOne(newRecord(record));
  return '';
}

export function openPasted(text: string): void {
  const cause = openText(text);
  complain(cause ? [t('records.notPasted', { cause })] : []);
}
