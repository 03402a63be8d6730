// Runs in Chromium: thinks as the page's worker does, with the core that the page ships.
import { call, instantiateCore } from '../../web/src/core/core';

const COLUMNS = 'ABCDEFGHJKLMNOPQRST';
const NO_DEADLINE = 1e9;

let core: WebAssembly.Module;
let model: Uint8Array;

const decode = (base64: string) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));

export async function load(coreBase64: string, modelBase64: string): Promise<void> {
  core = await WebAssembly.compile(decode(coreBase64));
  model = decode(modelBase64);
}

/** A new instance has an empty tree and cache. */
export async function setUp(size: number, komi: number, moves: string[]): Promise<void> {
  await instantiateCore(core);
  call('engine_start', model, 1);
  call('game_start', size, komi, 0, false, false, false);
  for (const move of moves)
    call('game_play', (size - Number(move.slice(1))) * size + COLUMNS.indexOf(move.charAt(0)));
  call('computer_start', call<{ hard: number }>('ladder_describe').hard, 1);
}

/** Returns how many visits were made, which is fewer if the choice is settled sooner. */
export function think(visits: number): number {
  let made = 0;
  while (made < visits && call<boolean>('computer_think', NO_DEADLINE)) made++;
  return made;
}
