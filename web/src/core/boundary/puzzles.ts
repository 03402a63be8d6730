// The puzzles: src/wasm/puzzles.c. A puzzle is given as its line of src/puzzles/puzzles.txt.
import type { GameHandle, Position } from './game';
import type { Int, Point } from './scalars';

export interface PuzzleDescription {
  start: Position;
  task: string;
  motif: string;
  rating: Int;
  /** The stones that the task is about. */
  marked: Point[];
  /** Those that they are to be joined to, or cut from. */
  friends: Point[];
  /** Those that race them. */
  rivals: Point[];
  /** The empty points that are still open, in the endgame. */
  area: Point[];
}

/** @c PuzzleResult @in puzzles/puzzle_answer.h @prefix PUZZLE_ */
export type PuzzleResult = 'illegal' | 'wrong' | 'right' | 'solved';

/** @c Vitality @in puzzles/puzzle.h @prefix VITALITY_ */
export type PuzzleLife = 'unknown' | 'dead' | 'ko' | 'seki' | 'alive';

export interface PuzzleAnswer {
  result: PuzzleResult;
  /** Of the marked stones, after a wrong move. */
  life: PuzzleLife;
  pointsLost: Int;
  /** What follows the learner's move. */
  line: Point[];
}

export interface PuzzleTheme {
  name: string;
  motifs: string[];
}

/** `game` holds the right moves so far, with their answers. */
export interface PuzzleCalls {
  puzzleThemes(): PuzzleTheme[];
  puzzleDescribe(text: string): PuzzleDescription;
  puzzleAnswer(text: string, game: GameHandle, move: Point): PuzzleAnswer;
  puzzleSolution(text: string, game: GameHandle): Point;
}
