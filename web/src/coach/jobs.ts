// What the worker does for the coach.
import type { EngineHandle } from '../core/boundary/engine';
import { core } from '../core/core';
import { rewound } from '../core/rules';
import type { Game } from '../core/types';
import type { Hint, Judgement } from './advice';

/** Searches a position while the player thinks about it, so that the other two jobs are quick. */
export function* study(game: Game, engine: EngineHandle): Generator<undefined, void> {
  using replayed = core.gameOpen(game);
  core.coachStudyStart(engine, replayed);
  while (core.coachStudy(engine, replayed)) yield;
}

export function* hint(game: Game, engine: EngineHandle): Generator<undefined, Hint> {
  yield* study(game, engine);
  using replayed = core.gameOpen(game);
  return core.coachHint(engine, replayed);
}

/** Judges the game's last move. `lastPraised` is a move's number, or 0. */
export function* judge(
  { game, lastPraised }: { game: Game; lastPraised: number },
  engine: EngineHandle,
): Generator<undefined, Judgement> {
  yield* study(rewound(game, game.moves.length - 1), engine);
  using replayed = core.gameOpen(game);
  const mistake = core.coachJudge(engine, replayed);
  if (mistake) return { ...mistake, costly: true };
  return { costly: false, praise: core.coachPraise(engine, replayed, lastPraised) };
}
