// The network, with a search and a player that use it: src/wasm/engine.c.
import type { Handle, Int, Unsigned } from './scalars';

export type EngineHandle = Handle<'engine'>;

export interface EngineCalls {
  engineOpen(model: Uint8Array, seed: Unsigned): EngineHandle;
  /** Whether the second of the built-in networks plays on it. */
  isLargeBoard(size: Int): boolean;
  /** One more visit, wherever the search was last turned. */
  engineVisit(engine: EngineHandle): void;
}
