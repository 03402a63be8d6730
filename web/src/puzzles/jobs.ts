// What the worker does for the puzzles: reading can take a phone a second.
import type { PuzzleAnswer } from '../core/boundary/puzzles';
import { core } from '../core/core';
import type { Game, Point } from '../core/types';

interface Question {
  text: string;
  game: Game;
}

export function* answer({
  text,
  game,
  move,
}: Question & { move: Point }): Generator<undefined, PuzzleAnswer> {
  yield;
  using replayed = core.gameOpen(game);
  return core.puzzleAnswer(text, replayed, move);
}

export function* solution({ text, game }: Question): Generator<undefined, Point> {
  yield;
  using replayed = core.gameOpen(game);
  return core.puzzleSolution(text, replayed);
}
