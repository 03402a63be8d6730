// The network, with a search and a player that use it: src/wasm/engine.c.
import type { Handle, Unsigned } from './scalars';

export type EngineHandle = Handle<'engine'>;

export interface EngineCalls {
  engineOpen(model: Uint8Array, seed: Unsigned): EngineHandle;
  /** One more visit, wherever the search was last turned. */
  engineVisit(engine: EngineHandle): void;
}
