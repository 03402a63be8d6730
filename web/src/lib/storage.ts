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
/** In characters: a fifth of all there is. A larger value would leave games no room. */
const LARGEST = 1_000_000;
const unsaved = new Map<string, string>();
/** Keys written by a later release, which this one must leave alone. */
const newer = new Set<string>();
const reported = new Set<StorageProblem>();

const isEnvelope = shape<{ version: number; data: unknown }>({
  version: integer(1, Number.MAX_SAFE_INTEGER),
  data: (data): data is unknown => data !== undefined,
});

export function report(problem: StorageProblem): void {
  if (reported.has(problem)) return;
  reported.add(problem);
  storageProblem.set(problem);
}

export const problemOf = (error: unknown): StorageProblem =>
  error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'forbidden';

/** Even naming `localStorage` throws where the browser forbids it. */
function attempt<T>(action: (storage: Storage) => T, onProblem = report): T | undefined {
  try {
    return action(localStorage);
  } catch (error) {
    onProblem(problemOf(error));
    return undefined;
  }
}

export function readText(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function writeText(key: string, text: string, onProblem = report): boolean {
  unsaved.set(key, text);
  if (newer.has(key)) return false;
  if (text.length > LARGEST) {
    onProblem('full');
    return false;
  }
  attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  }, onProblem);
  return !unsaved.has(key);
}

/** Moves an unreadable value to `damaged.<key>`, where it can be rescued and is in nobody's way. */
function setAside(key: string, text: string): void {
  if (writeText(`damaged.${key}`, text)) remove(key);
}

export const enveloped = <T>({ version }: Format<T>, data: T) => JSON.stringify({ version, data });

/** The data of an envelope, in the format's own version; or why it cannot be had. */
export function unwrapped<T>(text: string, format: Format<T>): { data: T } | 'newer' | 'damaged' {
  try {
    const envelope: unknown = JSON.parse(text);
    if (isEnvelope(envelope)) {
      const { version, data } = envelope;
      if (version > format.version) return 'newer';
      const current = version < format.version ? format.upgrade?.(data, version) : data;
      if (format.accepts(current)) return { data: current };
    }
  } catch {
    // Not JSON, or too broken to upgrade: damaged, like any value that the guard refuses.
  }
  return 'damaged';
}

export function load<T>(key: string, format: Format<T>): T | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  const found = unwrapped(text, format);
  if (typeof found === 'object') return found.data;
  report(found);
  if (found === 'newer') newer.add(key);
  else setAside(key, text);
  return undefined;
}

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

/** Tries again to store what is only in memory, now that there may be room. */
export function saveUnsaved(): void {
  for (const [key, text] of [...unsaved]) writeText(key, text, () => undefined);
}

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

/** Asks the browser not to clear what is stored. Plain http cannot ask. */
export function askToPersist(): void {
  void navigator.storage?.persist?.();
}
