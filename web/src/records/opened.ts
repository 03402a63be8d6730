// The records that were opened here, each under its own key, `record.<id>`.
import { deleteVariations } from '../game/variations';
import { isNumber, isString, optional, shape } from '../lib/guards';
import {
  type Format,
  keysStartingWith,
  load,
  remove,
  type StorageProblem,
  save,
  saveOrDrop,
  watch,
} from '../lib/storage';

/** The file that a text came from, kept where another charset might read it better. */
export interface Original {
  /** One character for each. */
  bytes: string;
  charset: string;
  /** If some of them mean nothing in it. */
  fault?: string;
}

export interface OpenedRecord {
  id: string;
  /** In milliseconds since 1970. */
  opened: number;
  /** Empty for pasted text. */
  fileName: string;
  text: string;
  original?: Original;
}

/** In characters. A few larger records would fill the storage that games are saved in. */
const LARGEST_KEPT = 200_000;
const PREFIX = 'record.';

export const isOpenedRecord = shape<OpenedRecord>({
  id: isString,
  opened: isNumber,
  fileName: isString,
  text: isString,
  original: optional(
    shape<Original>({ bytes: isString, charset: isString, fault: optional(isString) }),
  ),
});
const FORMAT: Format<OpenedRecord> = { version: 1, accepts: isOpenedRecord };

/** Those too large to keep, which last as long as the page. */
const passing = new Map<string, OpenedRecord>();

export const isKept = ({ text }: OpenedRecord) => text.length <= LARGEST_KEPT;

export function saveRecord(record: OpenedRecord): void {
  if (isKept(record)) save(PREFIX + record.id, FORMAT, record);
  else passing.set(record.id, record);
}

/** Answers with why it will not outlast the page, if it will not. */
export function importRecord(record: OpenedRecord): StorageProblem | 'large' | null {
  if (isKept(record)) return saveOrDrop(PREFIX + record.id, FORMAT, record);
  passing.set(record.id, record);
  return 'large';
}

export const readRecord = (id: string) => passing.get(id) ?? load(PREFIX + id, FORMAT);

export const fetchRecord = async (id: string) => readRecord(id);

export function deleteRecord(id: string): void {
  passing.delete(id);
  remove(PREFIX + id);
  deleteVariations(`record.${id}`);
}

/** Latest first. */
export function listRecords(): OpenedRecord[] {
  return keysStartingWith(PREFIX)
    .flatMap((key) => load(key, FORMAT) ?? [])
    .concat([...passing.values()])
    .sort((a, b) => b.opened - a.opened);
}

export const watchRecords = (changed: () => void) => watch(PREFIX, changed);
