// What the worker does with the player's own mistakes.
import { study } from '../coach/jobs';
import type { GameFaults, Slip, SlipVerdict } from '../core/boundary/mistakes';
import { core } from '../core/core';
import type { Engines } from '../core/engines';
import type { Steps } from '../core/job';
import type { Colour, Game, Point } from '../core/types';

export function* find(
  { game, colour }: { game: Game; colour: Colour },
  engines: Engines,
): Steps<GameFaults, number> {
  const engine = yield* engines.forBoard(game.rules.size);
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
  engines: Engines,
): Steps<SlipVerdict> {
  const engine = yield* engines.forBoard(game.rules.size);
  if (move !== slip.better) yield* study(game, engines);
  using replayed = core.gameOpen({ ...game, moves: [...game.moves, move] });
  return core.slipJudge(engine, replayed, slip);
}
