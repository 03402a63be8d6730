// nefes review, as a user runs it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import sgf from '@sabaki/sgf';

const folder = mkdtempSync(join(tmpdir(), 'nefes-review-'));
after(() => rmSync(folder, { recursive: true }));

/** @param {string} name @param {string | Buffer} text */
function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const env = { ...process.env, LANGUAGE: '', LC_ALL: 'C.UTF-8' };

/** @param {string[]} args @param {string} [input] */
const review = (args, input) =>
  spawnSync(process.env.NEFES, ['review', '--visits=6', ...args], { env, input, encoding: 'utf8' });

const ESCAPE = '\x1b[2J';
const game = file(
  'game.sgf',
  `(;SZ[9]KM[6.5]RU[Japanese]PB[Ləman${ESCAPE}]ZZ[kept];B[ee]C[mine${ESCAPE}](;W[aa];B[cc])(;W[gg]))`,
);

test('the text names the blunder and the better move', () => {
  const { status, stdout, stderr } = review([game]);
  assert.deepEqual([status, stderr], [0, '']);
  assert.match(stdout, /Black: Ləman.*\n9x9, komi 6\.5\n/);
  assert.match(stdout, /Key moments\n +2 +White +A9 +Black \+[\d.]+ +Blunder.*Better: [B-H]\d/);
  assert.ok(!stdout.includes(ESCAPE));
});

test('every language has the whole text', () => {
  for (const [language, heading] of [
    ['az', 'Əsas anlar'],
    ['tr', 'Önemli anlar'],
    ['ru', 'Важные моменты'],
  ]) {
    const { stdout } = review(['--lang', language, game]);
    assert.ok(stdout.includes(heading) && stdout.includes('6,5'), stdout);
    assert.doesNotMatch(stdout.replace(game, ''), /[{}]|(review|reasons|game)\.\w/);
  }
});

test('JSON covers every game of every file, and a bad file spoils only itself', () => {
  const bad = file('bad.sgf', 'a shopping list');
  const collection = '(;SZ[5];B[cc];B[cc])(;SZ[7]KM[0])';
  const { status, stdout, stderr } = review(['--json', game, bad, '-'], collection);
  assert.equal(status, 1);
  assert.match(stderr, /bad\.sgf: line 1, column 1: this is not an SGF record/);
  assert.match(stderr, /warning: move 2: it is played on a stone/);
  const { version, games } = JSON.parse(stdout);
  assert.equal(version, 1);
  assert.deepEqual(
    games.map((g) => [g.file, g.game, g.size, g.steps.length, g.caveats]),
    [
      [game, 1, 9, 4, []],
      ['-', 1, 5, 3, ['no-komi']],
      ['-', 2, 7, 1, []],
    ],
  );
  const [, before, blunder] = games[0].steps;
  assert.deepEqual([blunder.colour, blunder.point, blunder.grade], ['white', 'A9', 'blunder']);
  assert.ok(Math.abs(blunder.lead - before.lead - blunder.loss) < 0.16);
  assert.deepEqual(blunder.better, before.best);
  assert.ok(games[0].moments.includes(2));
});

test('annotated SGF keeps the record and adds to it', () => {
  const [root] = sgf.parse(review(['--sgf', '--for=white', game]).stdout);
  assert.deepEqual(root.data.ZZ, ['kept']);
  assert.match(root.data.C[0], /Key moments: 2$/);
  const [first] = root.children;
  assert.match(first.data.C[0], /^mine.*(Best|Good)/s);
  const [{ data, children }, ...others] = first.children;
  assert.deepEqual([data.W, data.BM, data.HO], [['aa'], ['2'], ['1']]);
  assert.ok(Number(data.V[0]) > 5);
  assert.deepEqual([children[0].data.B, others[0].data.W], [['cc'], ['gg']]);
  const [, column, row] = data.C[0].match(/Better: (\w)(\d)/);
  const better = sgf.stringifyVertex(['ABCDEFGHJ'.indexOf(column), 9 - row]);
  assert.ok(others.some((other) => other.data.W[0] === better));
});

test('the text, the SGF and the JSON say where a review is rough', () => {
  const tiny = file('tiny.sgf', '(;SZ[4]KM[0];B[bb])');
  for (const format of [[], ['--sgf']]) {
    assert.match(review([...format, tiny]).stdout, /This review is rough/);
    assert.doesNotMatch(review([...format, game]).stdout, /rough/);
  }
  const { games } = JSON.parse(review(['--json', tiny, game]).stdout);
  assert.deepEqual([games[0].rough, games[0].caveats, games[1].rough], [true, [], false]);
});

test('a terminal gets a progress bar, and no escape code of the record', () => {
  const line = `'${process.env.NEFES}' review --visits=2 --sgf '${game}'`;
  const { status, stdout } = spawnSync('script', ['-qec', line, '/dev/null'], { env });
  assert.equal(status, 0);
  assert.match(String(stdout), /\r\[#+ +\] +\d+%.*\r\(;GM/s);
  assert.ok(String(stdout).includes('mine') && !stdout.includes(ESCAPE));
});

test('--charset names the charset of review and of loadsgf, and without it both warn', () => {
  // In Shift_JIS the second byte of 表 is a backslash, which would escape the bracket.
  const old = file('old.sgf', Buffer.from('(;SZ[5]CA[UTF-8]PB[\x95\x5c];B[cc];W[bb])', 'latin1'));
  const named = review(['--charset=sjis', '--json', old]);
  const [{ players, steps }] = JSON.parse(named.stdout).games;
  assert.deepEqual([players.black, steps.length, named.stderr], ['表', 3, '']);
  const warning = /old\.sgf: warning: some text is not valid UTF-8.*moves.*--charset/;
  assert.match(review([old]).stderr, warning);

  /** @param {string[]} args */
  const load = (...args) =>
    spawnSync(process.env.NEFES, ['gtp', ...args], {
      input: `loadsgf ${old}\nlist_stones black\n`,
      encoding: 'utf8',
    });
  assert.match(load('--charset=Shift_JIS').stdout, /= C3/);
  assert.match(load().stderr, warning);
  assert.equal(load('--charset=abacus').status, 2);
});

test('misuse is named', () => {
  for (const [args, cause] of [
    [[], /name a record/],
    [['--json', '--sgf', game], /one of --json, --sgf and --html/],
    [['--charset=abacus', game], /unknown charset 'abacus'.*Shift_JIS/],
    [['--lang=xx', game], /az, en, tr or ru/],
  ]) {
    const { status, stderr } = review(args);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
