// Random trees that @sabaki/sgf writes come back to it unchanged.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import sgf from '@sabaki/sgf';
import { randomBelow, scratchFolder } from '../gtp/engine.mjs';
import { assertCopyIsFaithful } from './copy.mjs';

const CHARACTERS = [...'ab :;()[]\\\n\x1Bəİя碁😀'];

const randomText = () =>
  Array.from({ length: randomBelow(12) }, () => CHARACTERS[randomBelow(CHARACTERS.length)]).join(
    '',
  );

/**
 * @param {number} depth
 * @returns {import('./copy.mjs').Node}
 */
const randomTree = (depth) => ({
  data: {
    ['BW'[depth % 2]]: [sgf.stringifyVertex([randomBelow(19), randomBelow(19)])],
    C: [randomText()],
    UNKNOWN: [randomText(), randomText()],
  },
  children: Array.from({ length: depth > 0 ? 1 + randomBelow(3) : 0 }, () =>
    randomTree(randomBelow(depth)),
  ),
});

test('comments, variations, unknown properties and further games survive', () => {
  const games = Array.from({ length: 20 }, () => ({
    data: { CA: ['UTF-8'] },
    children: [randomTree(12)],
  }));
  const path = join(scratchFolder(), 'trees.sgf');
  writeFileSync(path, sgf.stringify(games));
  assertCopyIsFaithful(path, 'UTF-8');
});
