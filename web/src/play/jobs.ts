// What the worker does for a game on this device.
import type { Decision, Ending } from '../core/boundary/computer';
import type { EngineHandle } from '../core/boundary/engine';
import { core } from '../core/core';
import type { Game } from '../core/types';

/** Leaves Hard time to decide within a second and a half, unless the device is slow. */
const THINKING_MS = 1400;
const UNLIMITED = 1e9;

export type { Decision, Ending };

/** Only the top rung watches the clock, so the others play alike on every device. */
export function* chooseMove(
  input: { game: Game; rung: number | 'finishing' },
  engine: EngineHandle,
): Generator<undefined, Decision> {
  const began = performance.now();
  using game = core.gameOpen(input.game);
  const rung = input.rung === 'finishing' ? 0 : input.rung;
  const timed = core.computerStart(engine, game, rung);
  for (let visits = 0; ; visits++) {
    const spent = performance.now() - began;
    const affordable = timed && visits > 0 ? ((THINKING_MS - spent) * visits) / spent : UNLIMITED;
    const allowed = Math.floor(Math.max(Math.min(affordable, UNLIMITED), 0));
    if (!core.computerThink(engine, allowed)) break;
    yield;
  }
  return core.computerDecide(engine);
}

export function* readEnding(game: Game, engine: EngineHandle): Generator<undefined, Ending> {
  using replayed = core.gameOpen(game);
  yield;
  return core.endingRead(engine, replayed);
}
