// One puzzle: the core's account of it, and what it shows on the board.
import type { Mark } from '../board/scene';
import type { PuzzleAnswer, PuzzleDescription } from '../core/boundary/puzzles';
import { core } from '../core/core';
import { jobResult } from '../core/engine';
import { refusalOf } from '../core/rules';
import type { Point } from '../core/types';
import { type Attempt, type Exercise, gameFrom, type Task } from '../exercise/use-exercise';
import { t } from '../lib/strings';
import type { answer, solution } from './jobs';

const RESULTS = { illegal: 'refused', wrong: 'wrong', right: 'going', solved: 'solved' } as const;

export type PuzzleAttempt = Attempt & Partial<Pick<PuzzleAnswer, 'life' | 'pointsLost'>>;
export type Puzzle = PuzzleDescription & Task<PuzzleAttempt>;

export function openPuzzle(text: string): Puzzle {
  const description = core.puzzleDescribe(text);
  return {
    ...description,
    manner: 'play',
    game: gameFrom(description.start),
    async judge(game, move) {
      if (refusalOf(game, move)) return { result: 'refused', line: [] };
      const reply = await jobResult<typeof answer>('puzzles.answer', { text, game, move });
      return { ...reply, result: RESULTS[reply.result], line: [move, ...reply.line] };
    },
    hint: (game) => jobResult<typeof solution>('puzzles.solution', { text, game }),
  };
}

export function marksOfPuzzle(puzzle: Puzzle, { position, stage, sequence }: Exercise): Mark[] {
  const marking = (points: Point[], mark: Omit<Mark, 'point'>) =>
    points
      .filter(
        (point) =>
          position.stones[point] === puzzle.start.stones[point] && !sequence.includes(point),
      )
      .map((point) => ({ ...mark, point }));
  const area = stage === 'open' ? puzzle.area : [];
  return [
    ...marking(puzzle.marked, { kind: 'triangle', description: t('exercise.marked') }),
    ...marking(puzzle.friends, { kind: 'square', description: t('puzzles.friend') }),
    ...marking(puzzle.rivals, { kind: 'square', description: t('puzzles.rival') }),
    ...marking(area, { kind: 'dot', tone: 'info', description: t('puzzles.area') }),
  ];
}
