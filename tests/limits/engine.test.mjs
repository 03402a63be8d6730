// The limits of the rules, GTP, the network file and the options in docs/limits.md.
import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { test } from 'node:test';
import { capped, fileOf, replies } from './capped.mjs';

/** @param {string[]} commands */
const marks = (commands) =>
  replies(commands, ['--visits', '1'])
    .map((reply) => reply[0])
    .join('');

test('board size, komi and handicap', () => {
  assert.equal(marks([1, 2, 19, 20].map((size) => `boardsize ${size}`)), '?==?');
  assert.equal(marks([-361.5, -361, 361, 361.5].map((komi) => `komi ${komi}`)), '?==?');
  const handicap = (/** @type {string} */ kind, /** @type {number[]} */ [size, most]) =>
    marks([`boardsize ${size}`, ...[1, most + 1, most].map((n) => `${kind}_handicap ${n}`)]);
  assert.equal(handicap('fixed', [9, 9]), '=??=');
  assert.equal(handicap('fixed', [7, 4]), '=??=');
  assert.equal(handicap('fixed', [18, 4]), '=??=');
  assert.equal(handicap('fixed', [6, 2]), '=???');
  assert.equal(handicap('place_free', [5, 24]), '=??=');
});

test('a free handicap may fill all but one point of the largest board', () => {
  const points = [...'ABCDEFGHJKLMNOPQRST'].flatMap((column) =>
    Array.from({ length: 19 }, (_, row) => `${column}${row + 1}`),
  );
  const lists = [[...points, 'A1'], points, points.slice(1)];
  const commands = lists.map((list) => `set_free_handicap ${list.join(' ')}`);
  assert.equal(marks(['boardsize 19', ...commands, 'genmove w']), '=??==');
});

test('a game has 4,096 moves, after which the computer passes', () => {
  const passes = Array(4095).fill('play b pass');
  const last = replies([...passes, 'play w A1', 'play b B2', 'genmove b'], ['--visits', '1']);
  assert.deepEqual(last.slice(-3), ['= ', '? illegal move: game-over', '= pass']);
});

test('a line has 65,536 bytes, and a longer one is not kept', () => {
  const lines = [65536, 65537, 2 ** 26, 4].map((length) => 'name'.padEnd(length));
  assert.equal(marks(lines), '=??=');
});

/** A network file of zeros. @param {{blocks?: number, width?: number, hidden?: number}} shape */
function network({ blocks = 1, width = 1, hidden = 1 }) {
  const trunk = 145 * width + 2 * blocks * width * (9 * width + 1);
  const pools = Math.floor((blocks - 1) / 3) * 2 * width * width;
  const heads = (width + 1) * (width + 8) + hidden * (3 * width + 5) + 4;
  const file = Buffer.alloc(28 + 2 * (trunk + pools + heads));
  file.write('NEFESNET');
  for (const [i, field] of [1, blocks, width, 16, hidden].entries())
    file.writeUInt32LE(field, 8 + 4 * i);
  return fileOf(file);
}

for (const [field, limit] of Object.entries({ blocks: 128, width: 512, hidden: 4096 }))
  test(`a network's ${field} may be ${limit}`, () => {
    const options = ['--visits', '2', '--net', network({ [field]: limit })];
    assert.match(replies(['boardsize 3', 'genmove b'], options)[1], /^= /);
    const { status, stderr } = capped(['gtp', '--net', network({ [field]: limit + 1 })]);
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`1 to ${limit} are allowed`));
  });

test('a network file past 1 GiB is refused unread', () => {
  const complaint = (/** @type {number} */ bytes) => {
    const path = network({});
    truncateSync(path, bytes);
    return capped(['gtp', '--net', path]).stderr;
  };
  assert.match(complaint(2 ** 28), /should end after 418 bytes, not 268435456/);
  assert.match(complaint(2 ** 30 + 1), /limit of 1073741824 bytes/);
});

test('256 threads play within the caps', () => {
  const options = ['--threads', '256', '--visits', '300'];
  assert.match(replies(['genmove b'], options)[0], /^= [A-J]\d$/);
});

/** A command, an option, its least and most, and a step. @type {[string, string, ...number[]][]} */
const OPTIONS = [
  ['gtp', 'level', 1, 15, 1],
  ['gtp', 'visits', 1, 1e9, 1],
  ['gtp', 'threads', 1, 256, 1],
  ['gtp', 'seconds', 0.001, 86400, 0.0005],
  ['match', 'games', 1, 1e5, 1],
  ['match', 'max-moves', 1, 4096, 1],
  ['match', 'timeout', 0.01, 1e6, 0.005],
  ['play', 'size', 2, 19, 1],
  ['play', 'komi', -361, 361, 0.5],
];

for (const [command, option, least, most, step] of OPTIONS)
  test(`nefes ${command} --${option} is from ${least} to ${most}`, () => {
    const engines = command === 'match' ? ['false', 'false'] : [];
    const misused = [least - step, least, most, most + step].map((value) => {
      const { status, stderr } = capped([command, `--${option}=${value}`, ...engines]);
      return status === 2 && stderr.includes(`--${option}`);
    });
    assert.deepEqual(misused, [true, false, false, true]);
  });
