// What the worker does with the player's own mistakes.
import { study } from '../coach/jobs';
import type { EngineHandle } from '../core/boundary/engine';
import type { GameFaults, Slip, SlipVerdict } from '../core/boundary/mistakes';
import { core } from '../core/core';
import type { Colour, Game, Point } from '../core/types';

export function* find(
  { game, colour }: { game: Game; colour: Colour },
  engine: EngineHandle,
): Generator<number, GameFaults> {
  using replayed = core.gameOpen(game);
  using finder = core.finderOpen(replayed, colour);
  for (;;) {
    const share = core.finderStep(finder, engine);
    if (share === undefined) return core.finderFaults(finder);
    yield share;
  }
}

export function* judge(
  { game, slip, move }: { game: Game; slip: Slip; move: Point },
  engine: EngineHandle,
): Generator<undefined, SlipVerdict> {
  if (move !== slip.better) yield* study(game, engine);
  using replayed = core.gameOpen({ ...game, moves: [...game.moves, move] });
  return core.slipJudge(engine, replayed, slip);
}
