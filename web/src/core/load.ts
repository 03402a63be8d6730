// Fetches the compiled core and the network.
import assets from 'nefes:assets';
import { instantiateCore } from './core';

export const assetUrl = (name: string) => new URL(`assets/${name}`, document.baseURI);

/** Fails with a TypeError, as fetch itself does. */
async function fetchAsset(name: string): Promise<Response> {
  const response = await fetch(assetUrl(name));
  if (!response.ok) throw new TypeError(`${name}: HTTP ${response.status}`);
  return response;
}

async function install(name: string): Promise<WebAssembly.Module> {
  // Not streamed: some static hosts send .wasm with the wrong type.
  const module = await WebAssembly.compile(await (await fetchAsset(name)).arrayBuffer());
  await instantiateCore(module);
  return module;
}

let early: Promise<unknown> | undefined;
let whole: Promise<WebAssembly.Module> | undefined;

/** The calls that the first screen's modules make. Done before any screen shows. */
export function loadEarlyCore(): Promise<unknown> {
  early ??= install(assets.earlyWasm);
  return early;
}

/** Replaces the early core, whose handles therefore must not outlast their block. */
export function loadCore(): Promise<WebAssembly.Module> {
  whole ??= loadEarlyCore()
    .then(() => install(assets.wasm))
    .catch((error) => {
      whole = undefined;
      throw error;
    });
  return whole;
}

export async function fetchNetwork(onProgress: (share: number) => void): Promise<Uint8Array> {
  const reader = (await fetchAsset(assets.network)).body?.getReader();
  const bytes = new Uint8Array(assets.networkBytes);
  // In coarse steps, as each one redraws the screen.
  const shareOf = (count: number) => Math.floor((25 * count) / bytes.length) / 25;
  let length = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes.set(chunk.value, length);
    const before = shareOf(length);
    length += chunk.value.length;
    if (shareOf(length) > before) onProgress(shareOf(length));
  }
  return bytes.subarray(0, length);
}
