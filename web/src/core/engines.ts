// The worker's engines: one for each network, opened when a job first needs it.
import type { EngineHandle } from './boundary/engine';
import { core } from './core';

/** A job yields this while it can only wait, and the worker then rests. */
export const WAITING = Symbol('waiting');
export type Waiting<T> = Generator<typeof WAITING, T>;

/** As src/engine/model.c has it. */
const MOST_NETWORK_BYTES = 2 ** 30;
const PATIENCE_MS = 60_000;

/** An engine on its way. It ends up with the engine, or with the cause of its failure. */
class Opening {
  outcome: EngineHandle | string | undefined;

  constructor(bytes: Promise<ArrayBuffer>, seed: number) {
    bytes
      .then((model) => core.engineOpen(new Uint8Array(model), seed))
      .catch((error) => (error instanceof Error ? error.message : String(error)))
      .then((outcome) => {
        this.outcome = outcome;
      });
  }

  *wait(): Waiting<EngineHandle | string> {
    while (this.outcome === undefined) yield WAITING;
    return this.outcome;
  }
}

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  return response.arrayBuffer();
}

async function unpacked(file: File): Promise<ArrayBuffer> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  const stream = isPacked
    ? file.stream().pipeThrough(new DecompressionStream('gzip'))
    : file.stream();
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      length += chunk.length;
      if (length > MOST_NETWORK_BYTES) throw new RangeError('the network is larger than 1 GB');
      next.enqueue(chunk);
    },
  });
  return new Response(stream.pipeThrough(limit)).arrayBuffer();
}

export const networkName = (file: File) => `${file.name} ${file.size} ${file.lastModified}`;

export class Engines {
  readonly #usual: EngineHandle;
  #large: Opening | undefined;
  #retryAt = 0;
  #own: { name: string; opening: Opening } | undefined;

  constructor(
    network: Uint8Array,
    readonly largeNetworkUrl: string,
    readonly seed: number,
  ) {
    this.#usual = core.engineOpen(network, seed);
  }

  /** While the network for large boards cannot be had, as when offline, the first one plays. */
  *forBoard(size: number): Waiting<EngineHandle> {
    if (!core.isLargeBoard(size) || performance.now() < this.#retryAt) return this.#usual;
    this.#large ??= new Opening(download(this.largeNetworkUrl), this.seed);
    const outcome = yield* this.#large.wait();
    if (typeof outcome !== 'string') return outcome;
    this.#large = undefined;
    this.#retryAt = performance.now() + PATIENCE_MS;
    return this.#usual;
  }

  /** For the player's own network: its engine, or why the file is refused. */
  *forFile(file: File): Waiting<EngineHandle | string> {
    const name = networkName(file);
    if (this.#own?.name !== name) {
      const before = this.#own && (yield* this.#own.opening.wait());
      using _replaced = typeof before === 'string' ? undefined : before;
      this.#own = { name, opening: new Opening(unpacked(file), this.seed) };
    }
    return yield* this.#own.opening.wait();
  }
}
