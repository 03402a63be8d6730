// The variations tried in reviews, kept beside what was reviewed, under `variations.<source>`.
import type { Point } from '../core/types';
import { Archive } from '../lib/archive';
import { integer, listOf, nullable, shape } from '../lib/guards';

/** What was reviewed: a saved game or an opened record by its id, or a link by its text. */
export type Source = `${'game' | 'record' | 'link'}.${string}`;

/** The way to a node. It names no node ids, which are the core's and may change with a release. */
export interface Line {
  /** Of the game in a collection, from 1. */
  game: number;
  /** The number of the main line's move that it starts after. */
  from: number;
  /** Each node's place among its parent's children, and its move if it has one. */
  steps: { branch: number; point: Point | null }[];
}

const isCount = integer(0, Number.MAX_SAFE_INTEGER);

export const isLine = shape<Line>({
  game: isCount,
  from: isCount,
  steps: listOf(shape({ branch: isCount, point: nullable(integer(-1, 19 * 19 - 1)) })),
});

const continues = (later: Line, earlier: Line) =>
  later.game === earlier.game &&
  later.from === earlier.from &&
  earlier.steps.every(
    ({ branch, point }, at) =>
      later.steps[at]?.branch === branch && later.steps[at].point === point,
  );

/** A line takes the place of the one that it continues, so the branches keep their order. */
function withLine(lines: Line[], line: Line): Line[] {
  if (lines.some((known) => continues(known, line))) return lines;
  const shorter = lines.find((known) => continues(line, known));
  return shorter ? lines.map((known) => (known === shorter ? line : known)) : [...lines, line];
}

export const areLines = listOf(isLine);

/** Lines that are put are added to those of their source. */
export const variations = new Archive(
  'variations.',
  { version: 1, accepts: areLines },
  (stored, added) => added.reduce(withLine, stored),
);

export const fetchVariations = async (source: Source) => (await variations.get(source)) ?? [];

export const addVariation = (source: Source, line: Line) => void variations.put(source, [line]);

/** Those of one game of a collection. */
export async function deleteVariations(source: Source, game: number): Promise<void> {
  const others = (await fetchVariations(source)).filter((line) => line.game !== game);
  // Neither waits for the other, so the other games' lines are at no time unsaved.
  await Promise.all([
    variations.remove(source),
    others.length > 0 && variations.put(source, others),
  ]);
}
