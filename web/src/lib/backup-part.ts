// How a feature puts what it stores into the backup, and merges it on import.
import type { Guard } from './guards';
import type { Observable } from './observable';

export interface BackupPart {
  /** Undefined if there is nothing to save. It may be a promise. */
  read(): unknown;
  /** False if the value is damaged; `unsaved` if the browser would not store all of it. */
  absorb(imported: unknown): boolean | 'unsaved' | Promise<boolean | 'unsaved'>;
}

/** By their keys in storage, which are also their names in the file. */
export type BackupParts = Record<string, BackupPart>;

export function backupPart<T, Here extends T | null>(
  store: Observable<T | Here>,
  accepts: Guard<T>,
  merge: (here: T, imported: T) => T,
): BackupPart {
  return {
    read: () => store.get() ?? undefined,
    absorb(imported) {
      const here = store.get();
      if (accepts(imported)) store.set(here === null ? imported : merge(here as T, imported));
      return accepts(imported);
    },
  };
}
