// The variations tried in reviews, kept beside what was reviewed, under `variations.<source>`.
import type { Point } from '../core/types';
import { Archive } from '../lib/archive';
import { integer, listOf, nullable, shape } from '../lib/guards';
import {
  type Format,
  keysStartingWith,
  load,
  remove,
  type StorageProblem,
  save,
  saveOrDrop,
} from '../lib/storage';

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

const PREFIX = 'variations.';
const FORMAT: Format<Line[]> = { version: 1, accepts: listOf(isLine) };

export const readVariations = (source: Source) => load(PREFIX + source, FORMAT) ?? [];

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

export const variations = new Archive(PREFIX, FORMAT, (stored, added) =>
  added.reduce(withLine, stored),
);

export const fetchVariations = async (source: Source) => (await variations.get(source)) ?? [];

export function addVariation(source: Source, line: Line): void {
  save(PREFIX + source, FORMAT, withLine(readVariations(source), line));
}

/** Those of one game of a collection, or else all. */
export async function deleteVariations(source: Source, game?: number): Promise<void> {
  const others = game ? readVariations(source).filter((line) => line.game !== game) : [];
  if (others.length > 0) save(PREFIX + source, FORMAT, others);
  else remove(PREFIX + source);
}

export function importVariations(source: Source, lines: Line[]): StorageProblem | null {
  return saveOrDrop(PREFIX + source, FORMAT, lines.reduce(withLine, readVariations(source)));
}

export function listVariations(): Record<string, Line[]> {
  const sources = keysStartingWith(PREFIX).map((key) => key.slice(PREFIX.length) as Source);
  return Object.fromEntries(sources.map((source) => [source, readVariations(source)]));
}
