// Has @sabaki/sgf compare a record with what we write after reading it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import sgf from '@sabaki/sgf';
import { NEFES, scratchFolder } from '../gtp/engine.mjs';

/** @typedef {{data: Record<string, string[]>, children: Node[]}} Node */

/** The root's properties that we bring into FF[4]'s form. */
const REWRITTEN = ['GM', 'FF', 'CA', 'SZ', 'KM'];

/**
 * @param {string} name
 * @param {string} value
 */
const spelling = (name, value) =>
  /^[BW]$/.test(name) && value === 'tt' ? '' : value.replace(/\r\n?|\n\r/g, '\n');

/**
 * @param {Node} node
 * @returns {Node}
 */
const essence = ({ data, children }) => ({
  data: Object.fromEntries(
    Object.entries(data)
      .filter(([name]) => !REWRITTEN.includes(name))
      .map(([name, values]) => [name, values.map((value) => spelling(name, value))]),
  ),
  children: children.map(essence),
});

/**
 * @param {string} path
 * @param {string} [encoding] Spares @sabaki/sgf a guess.
 */
export function assertCopyIsFaithful(path, encoding) {
  const copy = join(scratchFolder(), 'copy.sgf');
  execFileSync(join(dirname(NEFES), 'tests/sgf/sgf.copy'), [path, copy]);
  const [ours, theirs] = [copy, path].map((file) => sgf.parseFile(file, { encoding }).map(essence));
  assert.deepEqual(ours, theirs);
}
