// The wire format, and the commands that need no thinking.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { NEFES, nefes, scratchFolder, sorted, using } from './engine.mjs';

const folder = scratchFolder();

/**
 * @param {string} input
 * @param {string[]} args
 */
const run = (input, ...args) => spawnSync(NEFES, ['gtp', ...args], { input, encoding: 'utf8' });

test('ids, comments, case, tabs, controls and CRLF', () => {
  const { stdout, status } = run(
    '\uFEFF# hello\r\n\r\n 7 \tPLAY\tB e5 # centre\r\n8 pl\x01ay Black\0 PASS\n9\n' +
      `10 nonsense\n11 play w ${'x'.repeat(70000)}\nlist_stones BLACK`,
  );
  assert.equal(
    stdout,
    '=7 \n\n=8 \n\n?9 unknown command\n\n?10 unknown command\n\n' +
      '?11 the line is longer than 65536 bytes\n\n= E5\n\n',
  );
  assert.equal(status, 0);
  assert.equal(run('quit\nname\n').stdout, '= \n\n');
});

test('a wrong option names itself', () => {
  const { stderr, status } = run('', '--level', 'expert');
  assert.match(stderr, /--level.*'expert'/);
  assert.equal(status, 2);
  assert.match(run('', '--net', 'nowhere.bin').stderr, /nowhere\.bin/);
});

test('every listed command is known and documented', () =>
  using(nefes(), async (engine) => {
    const manual = readFileSync('docs/gtp.md', 'utf8');
    assert.equal(await engine.ask('protocol_version'), '2');
    assert.equal(await engine.ask('known_command fly'), 'false');
    for (const name of (await engine.ask('list_commands')).split('\n')) {
      assert.equal(await engine.ask(`known_command ${name}`), 'true');
      assert.ok(manual.includes(`\`${name}`), name);
    }
  }));

test('a bad line changes nothing', () =>
  using(nefes(), async (engine) => {
    const before = await engine.ask('play b A2', 'play b B1', 'printsgf');
    const reasons = {
      'play w A2': /^illegal move: occupied/,
      'play w A1': /^illegal move: suicide/,
      'play w K1': /'K1' is not a vertex/,
      'play w I1': /'I1' is not a vertex/,
      'play red A3': /'red' is not a colour/,
      'play w': /play takes COLOUR VERTEX/,
      'clear_board now': /takes no arguments/,
      'boardsize 20': /^unacceptable size$/,
      'boardsize 9x': /not a whole number/,
      'komi nan': /not a number/,
      'komi 6.3': /multiple of 0.5/,
      'fixed_handicap 2': /^board not empty$/,
      'genmove both': /not a colour/,
      'final_status_list undead': /alive, dead or seki/,
      'loadsgf /no/such.sgf': /^cannot load file.*\/no\/such.sgf/,
      'loadsgf LICENSE': /line 1, column 1: this is not an SGF record/,
      'loadsgf -': /standard input/,
      'printsgf /no/such.sgf': /cannot write/,
      'time_settings -1 0 0': /negative/,
      'kgs-time_settings byoyomi 1': /takes 3 numbers/,
      'kgs-time_settings fischer 1 1': /none, absolute/,
      'lz-analyze b 10 ownership maybe': /true or false/,
      'kata-analyze avoid b A1 0': /avoid holds for 1 move or more/,
      'kata-analyze allow b A1': /allow takes COLOUR VERTEX/,
    };
    for (const [line, reason] of Object.entries(reasons))
      assert.match(await engine.refusal(line), reason);
    assert.equal(await engine.ask('printsgf'), before);
  }));

test('ko follows undo, and play goes on after two passes', () =>
  using(nefes(), async (engine) => {
    assert.equal(await engine.refusal('undo'), 'cannot undo');
    await engine.ask('play b A2', 'play b B1', 'play w B2', 'play w C1', 'play w A1');
    assert.equal(await engine.ask('captures white'), '1');
    assert.match(await engine.refusal('play b B1'), /repeats the position after move 4/);
    assert.equal(await engine.ask('play b pass', 'play w pass', 'is_legal b B1'), '0');
    assert.equal(await engine.ask('play b E5', 'is_legal b B1'), '1');
    assert.equal(await engine.ask('undo', 'is_legal b B1'), '0');
    assert.match(await engine.ask('showboard'), /^ 2 X O \. .* 2\n 1 O \. O /m);
  }));

test('handicaps', () =>
  using(nefes(), async (engine) => {
    assert.equal(await engine.refusal('fixed_handicap 10'), 'invalid number of stones');
    assert.equal(await engine.refusal('place_free_handicap 1'), 'invalid number of stones');
    for (const list of ['A1', 'A1 A1', 'A1 pass'])
      assert.equal(await engine.refusal(`set_free_handicap ${list}`), 'bad vertex list');
    assert.equal(await engine.ask('set_free_handicap A1 B1 C1', 'get_komi'), '0.5');
    assert.equal(await engine.refusal('undo'), 'cannot undo');
    assert.equal(await engine.ask('nefes-score'), 'B+77.5');
    assert.equal(await engine.ask('clear_board', 'nefes-score'), 'W+5.5');
    const placed = await engine.ask('komi 2', 'place_free_handicap 11');
    assert.deepEqual(await engine.stones(), [sorted(placed), []]);
    assert.equal(sorted(placed).length, 11);
    assert.equal(await engine.ask('get_komi'), '2.0');
    assert.equal(sorted(await engine.ask('boardsize 3', 'place_free_handicap 8')).length, 8);
  }));

test('records load up to a move, with warnings, and save', () =>
  using(nefes(), async (engine) => {
    const path = join(folder, 'my game.sgf');
    writeFileSync(path, '(;SZ[5]KM[7,5]B[ba];W[aa];B[ab];AW[ee];B[cc];B[dd]');
    assert.equal(await engine.ask(`loadsgf ${path} 1`), 'black');
    assert.deepEqual(await engine.stones(), [[], []]);
    assert.equal(await engine.ask(`loadsgf ${path} 3`), 'black');
    assert.deepEqual(await engine.stones(), [['B5'], ['A5']]);
    assert.equal(await engine.ask(`loadsgf ${path}`, 'captures black'), '1');
    const stones = await engine.stones();
    assert.deepEqual(stones, [['A4', 'B5', 'C3', 'D2'], ['E1']]);
    await engine.ask(`printsgf ${path}`, 'boardsize 9', 'komi 0', `loadsgf ${path}`);
    assert.deepEqual(await engine.stones(), stones);
    assert.equal(await engine.ask('get_komi'), '7.5');
    assert.equal(`${await engine.ask('printsgf')}\n`, readFileSync(path, 'utf8'));
    assert.match(engine.log, /my game.sgf: warning: line 1, column 51: the record is cut off/);
    assert.match(engine.log, /warning: move 5: the same side moves twice/);
  }));
