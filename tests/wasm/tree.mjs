// Where the sources are, and what the release build has made of them.
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const wasmTree = resolve(dirname(process.env.NEFES_RELEASE ?? 'build/nefes'), 'wasm');
export const corePath = join(wasmTree, 'core.wasm');
