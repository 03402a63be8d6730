// Handles to what lives in one instance of the core. Addresses never leave this table, so C sees
// only live objects of the right kind.
import type { Handle } from './boundary/scalars';

// What esbuild's `using` looks for in browsers that have none of their own.
const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');

interface Entry {
  kind: string;
  /** 0 once it is disposed of. */
  address: number;
}

export function handleTable(free: (kind: string, address: number) => void) {
  const entries = new WeakMap<object, Entry>();
  const forgotten = new FinalizationRegistry(release);

  function release(entry: Entry): void {
    if (entry.address !== 0) free(entry.kind, entry.address);
    entry.address = 0;
  }

  return {
    adopt(kind: string, address: number): Handle<string> {
      if (address === 0) throw new Error('out of memory');
      const entry = { kind, address };
      const handle = { kind, [DISPOSE]: () => release(entry) };
      entries.set(handle, entry);
      forgotten.register(handle, entry);
      return handle;
    },

    addressOf(kind: string, handle: unknown, name: string): number {
      const entry = entries.get(handle as object);
      if (!entry) throw new TypeError(`${name} is no handle of this core`);
      if (entry.kind !== kind)
        throw new TypeError(`${name} must be a handle of kind ${kind}, not ${entry.kind}`);
      if (entry.address === 0) throw new TypeError(`${name} has been disposed of`);
      return entry.address;
    },
  };
}
