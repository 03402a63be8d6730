// A saved collection with one key for each item, so that two tabs never overwrite each other's.
import type { BackupPart } from '../lib/backup-part';
import { type Guard, listOf } from '../lib/guards';
import { observable } from '../lib/observable';
import { isOnlyInMemory, keysStartingWith, load, remove, save, watch } from '../lib/storage';

export function shelf<T>(prefix: string, accepts: Guard<T>) {
  const format = { version: 1, accepts };
  const read = () => keysStartingWith(prefix).flatMap((key) => load(key, format) ?? []);
  const items = observable<T[]>(read());
  const refresh = () => items.set(read());
  watch(prefix, refresh);
  // A page that comes back from the browser's history has heard of no changes meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && refresh());
  return {
    items,
    put(name: string | number, item: T): void {
      save(prefix + name, format, item);
      refresh();
    },
    discard(name: string | number): void {
      remove(prefix + name);
      refresh();
    },
    /** Importing never replaces an item that is here, as its token would be lost. */
    backupPart: (nameOf: (item: T) => string): BackupPart => ({
      read: () => (items.get().length > 0 ? items.get() : undefined),
      absorb(imported) {
        if (!listOf(accepts)(imported)) return false;
        const keys = imported.map((item) => {
          const key = prefix + nameOf(item);
          if (load(key, format) === undefined) save(key, format, item);
          return key;
        });
        refresh();
        return keys.some(isOnlyInMemory) ? 'unsaved' : true;
      },
    }),
  };
}
