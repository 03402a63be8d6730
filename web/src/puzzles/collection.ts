// The puzzles, which live in the core (src/puzzles/puzzle.h), and which of them are solved.
import { useMemo } from 'preact/hooks';
import type { PuzzleHeading as Heading } from '../core/boundary/puzzles';
import { core } from '../core/core';
import { solvedPuzzles } from '../exercise/finished';
import { t } from '../lib/strings';

export type { Heading };

export interface Listed extends Heading {
  solved: boolean;
}

/** Every puzzle, from easy to hard. */
export function usePuzzles(): Listed[] {
  const solved = solvedPuzzles.useNames();
  const all = useMemo(() => core.puzzleList().sort((a, b) => a.grade - b.grade), []);
  return all.map((puzzle) => ({ ...puzzle, solved: solved.has(puzzle.id) }));
}

export const puzzleLink = ({ id }: Heading) => `#/puzzle/${id}`;

export function solvedText(puzzles: readonly Listed[]): string {
  const count = puzzles.filter(({ solved }) => solved).length;
  return t('learn.solved', { count, total: puzzles.length });
}

/** The puzzles by the value of one field, in the order of first appearance. */
export function grouped<K extends 'theme' | 'grade'>(puzzles: readonly Listed[], field: K) {
  const values = [...new Set(puzzles.map((puzzle) => puzzle[field]))];
  return values.map((value) => [value, puzzles.filter((one) => one[field] === value)] as const);
}
