// Every attempt at a puzzle, a row each. The rating, the streak and the repeats follow from them.
import { type Guard, integer, isString, listOf, oneOf, optional, tuple } from '../lib/guards';
import { load, stored } from '../lib/storage';

/** `daily` is there for the puzzle of the day. */
export type Row = [id: string, seconds: number, solved: 0 | 1, rating: number, daily?: 1];

const COLUMNS: Guard<unknown>[] = [
  isString,
  integer(0, 1e11),
  oneOf([0, 1]),
  integer(0, 9999),
  optional(oneOf([1])),
];

export const isAttempts = listOf(tuple<Row>(COLUMNS));

const FORMAT = { version: 1, accepts: isAttempts };

/** In order of time. */
export const attempts = stored('attempts', FORMAT, []);

export function mergedAttempts(here: Row[], more: Row[]): Row[] {
  const once = new Map([...here, ...more].map((row) => [row.join(), row]));
  return [...once.values()].sort((a, b) => a[1] - b[1]);
}

export const secondsNow = () => Math.floor(Date.now() / 1000);

/** Read afresh, as a tab that has slept may not have heard of another's attempts. */
export function addAttempt(row: Row): void {
  attempts.set(mergedAttempts(load('attempts', FORMAT) ?? [], [row]));
}

/** Days since 1970, in the device's own calendar. */
export function dayOf(seconds: number): number {
  return Math.floor((seconds / 60 - new Date(1000 * seconds).getTimezoneOffset()) / (24 * 60));
}

export const today = () => dayOf(secondsNow());
