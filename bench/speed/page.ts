// Runs in Chromium: thinks as the page's worker does, with the core that the page ships.
import type { EngineHandle } from '../../web/src/core/boundary/engine';
import type { GameHandle } from '../../web/src/core/boundary/game';
import { core, instantiateCore } from '../../web/src/core/core';
import { PASS } from '../../web/src/core/types';

const COLUMNS = 'ABCDEFGHJKLMNOPQRST';
const NO_DEADLINE = 1e9;

let compiled: WebAssembly.Module;
let engine: EngineHandle;
let game: GameHandle;
let model: Uint8Array;

const decode = (base64: string) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));

export async function load(coreBase64: string, modelBase64: string): Promise<void> {
  compiled = await WebAssembly.compile(decode(coreBase64));
  model = decode(modelBase64);
}

/** A new instance has an empty tree and cache. */
export async function setUp(size: number, komi: number, moves: string[]): Promise<void> {
  await instantiateCore(compiled);
  engine = core.engineOpen(model, 1);
  const pointOf = (move: string) =>
    move === 'pass'
      ? PASS
      : (size - Number(move.slice(1))) * size + COLUMNS.indexOf(move.charAt(0));
  const rules = { ...core.rulesDefault(size, 0), komi };
  game = core.gameOpen({ rules, moves: moves.map(pointOf) });
  core.computerStart(engine, game, core.ladderDescribe().hard);
}

export function readEnding(): void {
  core.endingRead(engine, game);
}

/** Returns how many visits were made, which is fewer if the choice is settled sooner. */
export function think(visits: number): number {
  let made = 0;
  while (made < visits && core.computerThink(engine, NO_DEADLINE)) made++;
  return made;
}
