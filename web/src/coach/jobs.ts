// What the worker does for the coach.
import { call } from '../core/core';
import { loadGame, rewound } from '../core/rules';
import type { Game } from '../core/types';
import type { Hint, Judgement } from './advice';

/** Searches a position while the player thinks about it, so that the other two jobs are quick. */
export function* study(game: Game): Generator<undefined, void> {
  loadGame(game);
  call('coach_study_start');
  while (call<boolean>('coach_study')) yield;
}

export function* hint(game: Game): Generator<undefined, Hint> {
  yield* study(game);
  return call('coach_hint');
}

/** Judges the game's last move. */
export function* judge(game: Game): Generator<undefined, Judgement> {
  yield* study(rewound(game, game.moves.length - 1));
  loadGame(game);
  return call('coach_judge');
}
