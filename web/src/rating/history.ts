// The games that the rating is worked out from, a row each. They outlast the games' own records.
import { RATED_RESULTS, type RatedResult } from '../core/boundary/rating';
import {
  type Guard,
  integer,
  isString,
  listOf,
  nullable,
  oneOf,
  shape,
  tuple,
} from '../lib/guards';
import { load, stored } from '../lib/storage';

export type Row = [
  id: string,
  seconds: number,
  result: RatedResult,
  rung: number,
  size: number,
  headStartHalves: number,
];

const COLUMNS: Guard<unknown>[] = [
  isString,
  integer(0, 1e11),
  oneOf(RATED_RESULTS),
  integer(1, 99),
  integer(2, 99),
  integer(-9999, 9999),
];

export const isHistory = listOf(tuple<Row>(COLUMNS));

const FORMAT = { version: 1, accepts: isHistory };

/** In order of time. */
export const history = stored('rating', FORMAT, []);

/** For changing it: a tab that has slept may not have heard of another's games. */
export const latestHistory = () => load('rating', FORMAT) ?? [];

/** A game that is over outranks one that was left, and that outranks one that is being lost. */
const doubt = ([, , result]: Row) => ['abandoned', 'losing'].indexOf(result);

/** Each game once, with its first result. */
export function merged(here: Row[], more: Row[]): Row[] {
  const weakestFirst = [...more, ...here].sort((a, b) => doubt(b) - doubt(a) || b[1] - a[1]);
  const byGame = new Map(weakestFirst.map((row) => [row[0], row]));
  return [...byGame.values()].sort((a, b) => a[1] - b[1] || (a[0] < b[0] ? -1 : 1));
}

export const isLadder = shape<{ rung: number }>({ rung: integer(1, 99) });

/** Where release 1.0.0's adaptive opponent stood, which is where the rating starts. */
export const oldLadder = stored('ladder', { version: 1, accepts: nullable(isLadder) }, null);
