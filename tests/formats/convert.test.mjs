// nefes convert, and records of every kind wherever SGF is read.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import sgf from '@sabaki/sgf';
import { NEFES, scratchFolder } from '../gtp/engine.mjs';
import { KOREAN_GIB, zipOf } from './zip.mjs';

const folder = scratchFolder();
const env = { ...process.env, LANGUAGE: '', LC_ALL: 'C.UTF-8' };
const run = (args, input) => spawnSync(NEFES, args, { env, input, encoding: 'utf8' });

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function movesOf(root) {
  const moves = [];
  for (let node = root; node; node = node.children[0])
    for (const colour of ['B', 'W'])
      if (node.data[colour]) moves.push([colour, node.data[colour][0]]);
  return moves;
}

const SMALL = '(;SZ[5]PB[<b>&amp;];B[cc];W[aa];B[bb])';
const mixed = file(
  'mixed.zip',
  await zipOf({
    'a/1.sgf': SMALL,
    'a/2.GIB': KOREAN_GIB,
    'a/3.sgf': 'no game',
    '__MACOSX/a/._1.sgf': 'x',
    'notes.txt': 'x',
  }),
);

test('a record comes out as UTF-8, whatever it is called and however its lines end', () => {
  const clean = run(['convert', file('game.gib', KOREAN_GIB)]);
  assert.deepEqual([clean.status, clean.stderr], [0, '']);
  assert.deepEqual(sgf.parse(clean.stdout)[0].data.PB, ['검은돌']);
  const unix = KOREAN_GIB.filter((byte) => byte !== 13);
  assert.equal(run(['convert', file('game.txt', unix)]).stdout, clean.stdout);
  assert.equal(run(['convert', '-'], KOREAN_GIB).stdout, clean.stdout);
  const resaved = new TextDecoder('euc-kr').decode(KOREAN_GIB);
  assert.equal(run(['convert', '-'], `\ufeff${resaved}`).stdout, clean.stdout);
  assert.equal(run(['convert', '--charset', 'UTF-8', '-'], resaved).stdout, clean.stdout);
});

test('a zip becomes a collection, and a bad member spoils no other', () => {
  const { status, stdout, stderr } = run(['convert', mixed]);
  assert.equal(status, 1);
  assert.deepEqual(
    sgf.parse(stdout).map((root) => movesOf(root).length),
    [3, 2],
  );
  assert.match(stderr, /^nefes convert: .*mixed\.zip\/a\/3\.sgf: [^\n]*\n$/);
  assert.match(run(['gtp'], `loadsgf ${mixed}\nlist_stones white\n`).stdout, /= A5/);
});

test('a zip that is damaged, empty or too large is refused with the cause', async () => {
  const huge = file('huge.zip', readFileSync(mixed));
  truncateSync(huge, 65 << 20);
  const bomb = await zipOf({ 'bomb.sgf': Buffer.alloc(17 << 20, ' ') });
  for (const [path, cause] of [
    [file('cut.zip', readFileSync(mixed).subarray(0, 200)), /damaged/],
    [file('empty.zip', await zipOf({ 'notes.txt': 'x' })), /no game record/],
    [huge, /limit of 67108864 bytes/],
    [file('bomb.zip', bomb), /bomb\.sgf is larger than the limit/],
  ]) {
    const { status, stdout, stderr } = run(['convert', path]);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, cause);
  }
});

test('a folder is reviewed, with progress, as one page in which names stay text', async () => {
  mkdirSync(join(folder, 'class'));
  file('class/1.sgf', SMALL);
  file('class/2.zip', await zipOf({ 'wide.sgf': '(;SZ[9:5];B[aa])', 'x.sgf': SMALL }));
  const { status, stdout, stderr } = run(['review', '--html', '--visits=4', join(folder, 'class')]);
  assert.equal(status, 1);
  assert.match(stderr, /^1\/3 .*1\.sgf\n2\/3 .*\n.*only square boards.*\n3\/3 /);
  assert.equal(stdout.match(/<h2>&#60;b&#62;&#38;amp; /g).length, 2);
  assert.match(stdout, /<svg class="graph".*<svg class="board".*<\/html>\n$/s);
  assert.doesNotMatch(stdout, /<script|src=|href=|nefes-test-/);
});

const corpus = process.env.NEFES_CORPUS;

test('real records of the other formats', { skip: !corpus }, () => {
  const [, ...rows] = readFileSync(join(corpus, 'foreign/expected.tsv'), 'utf8').trim().split('\n');
  const unread = {};
  for (const [name, size, moves, handicap, komi, result, , , , text] of rows.map((row) =>
    row.split('\t'),
  )) {
    unread[name] ??= sgf.parse(run(['convert', join(corpus, 'foreign', name)]).stdout);
    const root = unread[name].shift();
    const { SZ, HA = ['0'], KM, RE = ['-'] } = root.data;
    assert.deepEqual([SZ[0], HA[0], movesOf(root).length], [size, handicap, Number(moves)], name);
    assert.ok(komi.split('|').includes(KM[0]) && result.split('|').includes(RE[0]), name);
    assert.ok(text === '-' || JSON.stringify(root.data).includes(text), name);
  }
});
