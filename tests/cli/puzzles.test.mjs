// nefes puzzles, as a teacher runs it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import sgf from '@sabaki/sgf';

const options = { encoding: 'utf8', maxBuffer: 1 << 24 };
const puzzles = (...args) =>
  spawnSync(process.env.NEFES_RELEASE, ['puzzles', '--lang=en', ...args], options);
const all = JSON.parse(puzzles('--json').stdout).puzzles;

const depthOf = (node) => (node.children[0] ? 1 + depthOf(node.children[0]) : 0);

test('each puzzle is listed with its position and its answer', () => {
  assert.ok(all.length >= 2000);
  for (const { id, moves, sgf: text } of all) {
    const [root] = sgf.parse(text);
    assert.equal(depthOf(root), moves, id);
    assert.ok(root.data.AB && root.data.AW && root.children[0].data.B, id);
    assert.match(root.data.C[0], /^Black to play\./);
  }
});

test('the puzzles of 1.0.0 keep their ids', () => {
  const ids = new Set(all.map(({ id }) => id));
  const released = readFileSync('tests/released/1.0.0/puzzle-ids.txt', 'utf8').trim().split(/\s+/);
  assert.deepEqual([released.length, released.filter((id) => !ids.has(id))], [149, []]);
});

test('a collection is filtered by theme and rating', () => {
  const wanted = all.filter(
    ({ theme, rating }) => theme === 'ko' && rating >= 900 && rating <= 1400,
  );
  const roots = sgf.parse(puzzles('--theme=ko', '--min-rating=900', '--max-rating=1400').stdout);
  assert.ok(wanted.length > 0);
  assert.deepEqual(
    roots.map(({ data }) => data.GN[0]),
    wanted.map(({ id, rating }) => `${id} ko ${rating}`),
  );
  assert.match(puzzles('--theme=chess').stderr, /--theme needs .*snapback/);
  assert.match(puzzles('--max-rating=1').stderr, /no puzzle has/);
});
