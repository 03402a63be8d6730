// Calls into the C core (see src/wasm/bridge.h). The page and its worker each have an instance.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  bridge_allocate(length: number): number;
  bridge_free(address: number): void;
  bridge_begin(): void;
  bridge_answer(): number;
  [name: string]: unknown;
}

/** Text and bytes each become two arguments in C: a pointer and a length. */
type Argument = number | boolean | string | Uint8Array;

let core: Exports;

export async function instantiateCore(module: WebAssembly.Module): Promise<void> {
  // The C library names a few system calls for stdio. The core makes none.
  const system = new Proxy(
    {},
    {
      get: (_, name) => () => {
        throw new Error(`the core made the system call ${String(name)}`);
      },
    },
  );
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
  core = instance.exports as Exports;
  core._initialize();
}

/** Taken anew each time, because growing the memory empties older views. */
const memoryAt = (address: number) => new Uint8Array(core.memory.buffer, address >>> 0);

function lower(argument: Argument, allocated: number[]): number[] {
  if (typeof argument === 'number' || typeof argument === 'boolean') return [Number(argument)];
  const bytes = typeof argument === 'string' ? new TextEncoder().encode(argument) : argument;
  const address = core.bridge_allocate(bytes.length);
  if (address === 0) throw new Error('out of memory');
  allocated.push(address);
  memoryAt(address).set(bytes);
  return [address, bytes.length];
}

/** Runs a WASM_EXPORT and returns its answer, which the caller declares to be a T. */
export function call<T = undefined>(name: string, ...args: Argument[]): T {
  const exported = core[name];
  if (typeof exported !== 'function') throw new Error(`the core does not export ${name}`);
  const allocated: number[] = [];
  try {
    core.bridge_begin();
    exported(...args.flatMap((argument) => lower(argument, allocated)));
  } finally {
    for (const address of allocated) core.bridge_free(address);
  }
  const bytes = memoryAt(core.bridge_answer());
  const answer = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  if (answer.startsWith('!')) throw new Error(answer.slice(1));
  return answer === '' ? (undefined as T) : JSON.parse(answer);
}
