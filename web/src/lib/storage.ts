// Versioned values in localStorage, each under `nefes.<key>` as {"version": N, "data": ...}.
// Nothing here throws: what cannot be stored is kept in memory, and the problem is reported.
import { type Guard, integer, shape } from './guards';
import { type Observable, observable } from './observable';

export interface Format<T> {
  version: number;
  accepts: Guard<T>;
  /** Turns the data of an earlier version into this one's. */
  upgrade?: (data: unknown, version: number) => unknown;
}

export type StorageProblem = 'damaged' | 'newer' | 'full' | 'forbidden';

export const storageProblem = observable<StorageProblem | null>(null);

const PREFIX = 'nefes.';
const unsaved = new Map<string, string>();
/** Keys written by a later release, which this one must leave alone. */
const newer = new Set<string>();
const reported = new Set<StorageProblem>();

const isEnvelope = shape<{ version: number; data: unknown }>({
  version: integer(1, Number.MAX_SAFE_INTEGER),
  data: (data): data is unknown => data !== undefined,
});

function report(problem: StorageProblem): void {
  if (reported.has(problem)) return;
  reported.add(problem);
  storageProblem.set(problem);
}

/** Even naming `localStorage` throws where the browser forbids it. */
function attempt<T>(action: (storage: Storage) => T, onProblem = report): T | undefined {
  try {
    return action(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    onProblem(full ? 'full' : 'forbidden');
    return undefined;
  }
}

function readText(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

function writeText(key: string, text: string): boolean {
  unsaved.set(key, text);
  if (newer.has(key)) return false;
  attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

/** Moves an unreadable value to `damaged.<key>`, where it can be rescued and is in nobody's way. */
function setAside(key: string): void {
  report('damaged');
  const text = readText(key);
  if (text !== undefined && writeText(`damaged.${key}`, text)) remove(key);
}

export function load<T>(key: string, format: Format<T>): T | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  try {
    const envelope: unknown = JSON.parse(text);
    if (isEnvelope(envelope)) {
      const { version, data } = envelope;
      if (version > format.version) {
        newer.add(key);
        report('newer');
        return undefined;
      }
      const current = version < format.version ? format.upgrade?.(data, version) : data;
      if (format.accepts(current)) return current;
    }
  } catch {
    // Not JSON, or too broken to upgrade: damaged, like any value that the guard refuses.
  }
  setAside(key);
  return undefined;
}

const enveloped = <T>({ version }: Format<T>, data: T) => JSON.stringify({ version, data });

export function save<T>(key: string, format: Format<T>, data: T): void {
  writeText(key, enveloped(format, data));
}

/** Saves for good or changes nothing, and leaves it to the caller to say why. */
export function saveOrDrop<T>(key: string, format: Format<T>, data: T): StorageProblem | null {
  if (newer.has(key)) return 'newer';
  let problem: StorageProblem | null = null;
  attempt(
    (storage) => {
      storage.setItem(PREFIX + key, enveloped(format, data));
      unsaved.delete(key);
    },
    (cause) => {
      problem = cause;
    },
  );
  return problem;
}

/** Whether the key's value will be gone when the page closes. */
export const isOnlyInMemory = (key: string) => unsaved.has(key);

export function remove(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
}

export function keysStartingWith(start: string): string[] {
  const kept = (attempt((storage) => Object.keys(storage)) ?? [])
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length));
  return [...new Set([...kept, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** Calls back when another tab changes a key that starts so. Returns the function that stops it. */
export function watch(start: string, changed: () => void): () => void {
  const listener = ({ key }: StorageEvent) => {
    if (key === null || key.startsWith(PREFIX + start)) changed();
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** An observable that is saved on every change and follows the other tabs. */
export function stored<T>(key: string, format: Format<T>, fallback: T): Observable<T> {
  const read = () => load(key, format) ?? fallback;
  const value = observable(read());
  watch(key, () => value.set(read()));
  return {
    ...value,
    set(data) {
      save(key, format, data);
      value.set(data);
    },
  };
}
