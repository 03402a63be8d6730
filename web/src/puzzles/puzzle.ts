// One puzzle: the core's account of it, and what it shows on the board.
import type { Mark } from '../board/scene';
import type { PuzzleDescription } from '../core/boundary/puzzles';
import { core } from '../core/core';
import type { Point } from '../core/types';
import { type Attempt, type Exercise, gameFrom, type Task } from '../exercise/use-exercise';
import { t } from '../lib/strings';

const RESULTS = { illegal: 'refused', wrong: 'wrong', right: 'going', solved: 'solved' } as const;

export interface PuzzleAttempt extends Attempt {
  pointsLost: number;
}

export type Puzzle = PuzzleDescription & Task<PuzzleAttempt>;

export function openPuzzle(id: string): Puzzle {
  const description = core.puzzleDescribe(id);
  return {
    ...description,
    manner: 'play',
    game: gameFrom(description.start),
    judge(game, point) {
      using replayed = core.gameOpen(game);
      const { result, pointsLost, line } = core.puzzleAnswer(id, replayed, point);
      const shown = result === 'illegal' ? [] : [point, ...line];
      return { result: RESULTS[result], pointsLost, line: shown };
    },
    hint(game) {
      using replayed = core.gameOpen(game);
      return core.puzzleSolution(id, replayed);
    },
  };
}

export function marksOfPuzzle({ puzzle, start }: Puzzle, { position, stage }: Exercise): Mark[] {
  const marking = (points: Point[], mark: Omit<Mark, 'point'>) =>
    points
      .filter((point) => position.stones[point] === start.stones[point])
      .map((point) => ({ ...mark, point }));
  const area = stage === 'open' ? puzzle.area : [];
  return [
    ...marking(puzzle.marked, { kind: 'triangle', description: t('exercise.marked') }),
    ...marking(puzzle.friends, { kind: 'square', description: t('puzzles.friend') }),
    ...marking(area, { kind: 'dot', tone: 'info', description: t('puzzles.area') }),
  ];
}
