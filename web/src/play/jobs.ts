// What the worker does for a game on this device.
import type { Concession, Decision, Ending, Status } from '../core/boundary/computer';
import { core } from '../core/core';
import type { Engines } from '../core/engines';
import type { Steps } from '../core/job';
import type { Game } from '../core/types';

export type { Ending, Status };

export function* chooseMove(
  input: { game: Game; rung: number | 'finishing'; conceded: Concession | null },
  engines: Engines,
): Steps<Decision> {
  const engine = yield* engines.forBoard(input.game.rules.size);
  const began = performance.now();
  using game = core.gameOpen(input.game);
  const rung = input.rung === 'finishing' ? 0 : input.rung;
  core.computerStart(engine, game, rung);
  for (let visits = 0; ; visits++) {
    const seconds = (performance.now() - began) / 1000;
    if (!core.computerThink(engine, core.computerAffordable(rung, visits, seconds))) break;
    yield;
  }
  return core.computerDecide(engine, game, input.conceded);
}

/** Much cheaper than reading the ending. */
export function* readStatus(game: Game, engines: Engines): Steps<Status> {
  const engine = yield* engines.forBoard(game.rules.size);
  using replayed = core.gameOpen(game);
  yield;
  return core.statusRead(engine, replayed);
}

export function* readEnding(game: Game, engines: Engines): Steps<Ending> {
  const engine = yield* engines.forBoard(game.rules.size);
  using replayed = core.gameOpen(game);
  yield;
  return core.endingRead(engine, replayed);
}
