// The puzzles: src/wasm/puzzles.c. A puzzle never changes, so its id serves as its handle.
import type { GameHandle, Position } from './game';
import type { Int, Point } from './scalars';

export interface PuzzleHeading {
  id: string;
  task: string;
  theme: string;
  /** From 1, the easiest. */
  grade: Int;
}

export interface PuzzleMarks {
  /** The stones that the task is about. */
  marked: Point[];
  /** Those that they are to be joined to, or cut from. */
  friends: Point[];
  /** The empty points that are still open, in the endgame. */
  area: Point[];
}

export interface PuzzleDescription {
  start: Position;
  puzzle: PuzzleMarks;
}

/** @c PuzzleResult @in puzzles/puzzle.h @prefix PUZZLE_ */
export type PuzzleResult = 'illegal' | 'wrong' | 'right' | 'solved';

export interface PuzzleAnswer {
  result: PuzzleResult;
  pointsLost: Int;
  /** What follows the learner's move. */
  line: Point[];
}

/** `game` holds the right moves so far, with their answers. */
export interface PuzzleCalls {
  puzzleList(): PuzzleHeading[];
  puzzleDescribe(id: string): PuzzleDescription;
  puzzleAnswer(id: string, game: GameHandle, move: Point): PuzzleAnswer;
  puzzleSolution(id: string, game: GameHandle): Point;
}
