// What the worker does for the coach.
import { core } from '../core/core';
import type { Engines } from '../core/engines';
import type { Steps } from '../core/job';
import { rewound } from '../core/rules';
import type { Game } from '../core/types';
import type { Hint, Judgement } from './advice';

/** Searches a position while the player thinks about it, so that the other two jobs are quick. */
export function* study(game: Game, engines: Engines): Steps<void> {
  const engine = yield* engines.forBoard(game.rules.size);
  using replayed = core.gameOpen(game);
  core.coachStudyStart(engine, replayed);
  while (core.coachStudy(engine, replayed)) yield;
}

export function* hint(game: Game, engines: Engines): Steps<Hint> {
  const engine = yield* engines.forBoard(game.rules.size);
  yield* study(game, engines);
  using replayed = core.gameOpen(game);
  return core.coachHint(engine, replayed);
}

/** Judges the game's last move. `lastPraised` is a move's number, or 0. */
export function* judge(
  { game, lastPraised }: { game: Game; lastPraised: number },
  engines: Engines,
): Steps<Judgement> {
  const engine = yield* engines.forBoard(game.rules.size);
  yield* study(rewound(game, game.moves.length - 1), engines);
  using replayed = core.gameOpen(game);
  const mistake = core.coachJudge(engine, replayed);
  if (mistake) return { ...mistake, costly: true };
  return { costly: false, praise: core.coachPraise(engine, replayed, lastPraised) };
}
