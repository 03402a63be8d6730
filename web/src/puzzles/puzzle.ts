// One puzzle: the core's account of it, and what it shows on the board.
import type { Mark } from '../board/scene';
import { call } from '../core/core';
import { loadGame } from '../core/rules';
import type { Point, Position } from '../core/types';
import { type Attempt, type Exercise, gameFrom, type Task } from '../exercise/use-exercise';
import { t } from '../lib/strings';

const RESULTS = { illegal: 'refused', wrong: 'wrong', right: 'going', solved: 'solved' } as const;

interface Answer {
  result: keyof typeof RESULTS;
  pointsLost: number;
  /** What follows the learner's move. */
  line: Point[];
}

export interface PuzzleAttempt extends Attempt {
  pointsLost: number;
}

interface Description {
  start: Position;
  puzzle: { marked: Point[]; friends: Point[]; area: Point[] };
}

export type Puzzle = Description & Task<PuzzleAttempt>;

export function openPuzzle(id: string): Puzzle {
  const description = call<Description>('puzzle_open', id);
  return {
    ...description,
    manner: 'play',
    game: gameFrom(description.start),
    judge(game, point) {
      loadGame(game);
      const { result, pointsLost, line } = call<Answer>('puzzle_answer', point, id);
      const shown = result === 'illegal' ? [] : [point, ...line];
      return { result: RESULTS[result], pointsLost, line: shown };
    },
    hint(game) {
      loadGame(game);
      return call('puzzle_solution', id);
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
