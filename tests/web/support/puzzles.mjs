// The collection, as the program lists it.
import { execFileSync } from 'node:child_process';

/** @type {{ id: string, theme: string, rating: number, moves: number, sgf: string }[]} */
export const PUZZLES = JSON.parse(
  execFileSync(process.env.NEFES_RELEASE ?? 'build/nefes', ['puzzles', '--json'], {
    encoding: 'utf8',
    maxBuffer: 1 << 24,
  }),
).puzzles;

/** @param {{ sgf: string }} puzzle @returns {string[]} Black's moves in its main line. */
export const answerOf = ({ sgf }) =>
  [...sgf.matchAll(/;B\[(\w)(\w)\]/g)].map(
    ([, column = '', row = '']) =>
      `${'ABCDEFGHJ'[column.charCodeAt(0) - 97]}${9 - (row.charCodeAt(0) - 97)}`,
  );
