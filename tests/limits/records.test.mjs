// The limits of game records in docs/limits.md, and the costliest files within them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { capped, fileOf, replies } from './capped.mjs';

const BYTES = 2 ** 24;

/** @param {string | Buffer} record */
const load = (record) => replies([`loadsgf ${fileOf(record)}`])[0];

/** @param {number} index */
const nameOf = (index) => `X${String.fromCharCode(65 + Math.floor(index / 26), 65 + (index % 26))}`;

/** @param {number} count */
const properties = (count) => Array.from({ length: count }, (_, i) => `${nameOf(i)}[]`).join('');

/** @type {[string, number, (count: number) => string | Buffer][]} */
const LIMITS = [
  ['bytes', BYTES, (count) => `(;C[${'x'.repeat(count - 6)}])`],
  ['nodes', 1e6, (count) => `(${';'.repeat(count)})`],
  ['nested variations', 1e5, (count) => '(;'.repeat(count) + ')'.repeat(count)],
  ['properties in a node', 256, (count) => `(;;${properties(count)})`],
];

for (const [what, limit, recordOf] of LIMITS)
  test(`a record may have ${limit} ${what}`, () => {
    assert.match(load(recordOf(limit)), /^= /);
    assert.match(load(recordOf(limit + 1)), new RegExp(`^\\? .*limit of ${limit}\\b`));
  });

test('a record must fit as UTF-8 too', () => {
  const cyrillic = (/** @type {number} */ count) =>
    Buffer.from(`(;CA[windows-1251]C[${'\xe0'.repeat(count)}])`, 'latin1');
  assert.match(load(cyrillic(BYTES / 2 - 11)), /^= /);
  assert.match(load(cyrillic(BYTES / 2 - 10)), /^\? .*limit of 16777216 bytes/);
});

test('a board is from 2x2 to 19x19', () => {
  assert.deepEqual(
    [1, 2, 19, 20].map((size) => load(`(;SZ[${size}])`)[0]),
    ['?', '=', '=', '?'],
  );
});

test('64 problems are listed, and the rest counted', () => {
  const warnings = (/** @type {number} */ count) =>
    capped(['gtp'], `loadsgf ${fileOf(`(;${';AB[zz]'.repeat(count)})`)}\n`).stderr.split('\n');
  assert.equal(warnings(64).length - 1, 64);
  assert.match(warnings(65)[64], /and 1 more$/);
});

/** @type {Record<string, () => string>} */
const COSTLY = {
  'empty values': () => `(;XX${'[]'.repeat(BYTES / 2 - 3)})`,
  'a long name with many values': () => `(;${'X'.repeat(BYTES / 2)}${'[]'.repeat(BYTES / 4 - 2)})`,
  'many values in a full node': () => `(;;${properties(256)}${'[]'.repeat(BYTES / 4)})`,
  'open brackets in a comment': () => `(;C[${'[] x '.repeat(BYTES / 8)}])`,
  'a million games': () => '(;)'.repeat(1e6),
  'a million moves': () => `(;SZ[2]${';B[aa];W[bb];B[ab];W[ba]'.repeat(249_999)})`,
  'moves onto a huge chain': () => `(;SZ[19]AB[ba:ss]${';B[cc]'.repeat(100_000)})`,
  'setup stones between moves': () => `(;AB[ba:ss]${';AE[cc];B[];AB[cc];W[]'.repeat(50_000)})`,
  'parentheses before the game': () => `${'( '.repeat(BYTES / 4)}(;B[aa])`,
};

for (const [what, recordOf] of Object.entries(COSTLY))
  test(`${what} open within the caps`, () => assert.match(load(recordOf()), /^= /));

test('a review loads such a record as quickly', () => {
  const record = `(;SZ[19]AB[ba:ss]${';AE[cc];AB[cc]'.repeat(10_000)};B[cc])`;
  assert.equal(capped(['review', '--visits', '1', fileOf(record)]).status, 0);
});

test('an endless file is refused', () => {
  assert.match(replies(['loadsgf /dev/zero'])[0], /^\? .*limit of 16777216 bytes/);
});
