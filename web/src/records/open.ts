// Opening records: from files in any charset, or from pasted text.
import { navigate } from '../app/router';
import { observable } from '../lib/observable';
import { randomId } from '../lib/random';
import { t } from '../lib/strings';
import { hideToast, showToast } from '../ui/toast';
import { listRecords, type OpenedRecord, saveRecord } from './opened';
import { decodeRecord, inspectRecord, limits } from './sgf';
import { problemText } from './words';

/** Changes when records are added while My games may be on screen. */
export const lastOpened = observable<OpenedRecord[]>([]);

/** The record as kept, or the reason why it cannot be opened. */
export function keepRecord(text: string, fileName = ''): OpenedRecord | string {
  const { games, problems } = inspectRecord(text);
  if (games === 0) return problems.map(problemText).join(' ');
  const id = listRecords().find((known) => known.text === text)?.id ?? randomId();
  const record = { id, opened: Date.now(), fileName, text };
  saveRecord(record);
  return record;
}

async function keepFile(file: File): Promise<OpenedRecord | string> {
  const { bytes } = limits();
  if (file.size > bytes) return t('records.fault.too-large', { number: bytes });
  const contents = await file.arrayBuffer().catch(() => null);
  if (!contents) return t('records.unreadable');
  return keepRecord(decodeRecord(new Uint8Array(contents)), file.name);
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

export function openPasted(text: string): void {
  const kept = keepRecord(text);
  if (typeof kept === 'string') show([], [t('records.notPasted', { cause: kept })]);
  else show([kept], []);
}
