// The commands that think: moves, scores and clocks.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ENDING_SGF, fastNefes, NEFES, nefes, scratchFolder, sorted, using } from './engine.mjs';

/** @typedef {import('./engine.mjs').Engine} Engine */

const ENDING = join(scratchFolder(), 'ending.sgf');
writeFileSync(ENDING, ENDING_SGF);

/** @param {Engine} engine */
async function playOut(engine, command = 'genmove') {
  /** @type {string[]} */
  const moves = [];
  while (moves.slice(-2).join() !== 'pass,pass')
    moves.push(await engine.ask(`${command} ${'bw'[moves.length % 2]}`));
  return moves;
}

test('a seed repeats its games', async () => {
  /** @type {string[][]} */
  const games = [];
  for (const seed of ['4', '4', '5'])
    await using(fastNefes('--visits', '8', '--seed', seed), async (engine) => {
      games.push(await playOut(engine));
    });
  assert.deepEqual(games[0], games[1]);
  assert.notDeepEqual(games[0], games[2]);
});

test('final_score takes dead stones off, and cleanup captures them', () =>
  using(fastNefes('--visits', '32'), async (engine) => {
    await engine.ask(`loadsgf ${ENDING}`, 'play b pass', 'play w pass');
    assert.deepEqual(sorted(await engine.ask('final_status_list dead')), ['A5', 'J5']);
    assert.equal((await engine.ask('final_status_list alive')).split('\n').length, 2);
    assert.equal(await engine.ask('final_status_list seki'), '');
    assert.equal(await engine.ask('final_score'), 'B+3.5');
    assert.equal(await engine.ask('nefes-score'), 'W+3.5');
    await playOut(engine, 'kgs-genmove_cleanup');
    assert.equal(await engine.ask('nefes-score'), 'B+3.5');
  }));

test('--counting enclosed leaves the stones out', () =>
  using(nefes('--counting', 'enclosed'), async (engine) => {
    assert.equal(await engine.ask('play b E5', 'play b E6', 'nefes-score'), 'B+73.5');
  }));

test('reg_genmove plays nothing; genmove plays for either colour at any time', () =>
  using(nefes('--visits', '2', '--threads', '2', '--ponder'), async (engine) => {
    assert.match(await engine.ask('reg_genmove b'), /^[A-J]\d$/);
    assert.deepEqual(await engine.stones(), [[], []]);
    const moves = [await engine.ask('genmove w'), await engine.ask('genmove w')];
    assert.deepEqual(await engine.stones(), [[], moves.sort()]);
  }));

test('it resigns only when allowed to', async () => {
  for (const options of [[], ['--resign']])
    await using(fastNefes('--visits', '8', ...options), async (engine) => {
      await engine.ask(`loadsgf ${ENDING}`, 'komi 40.5');
      for (let i = 0; i < 40; i++) await engine.ask(`play ${'bw'[i % 2]} pass`);
      assert.equal((await engine.ask('genmove b')) === 'resign', options.length > 0);
    });
});

// A billion visits take days, so an answer shows that the clock cut the search short.
test('every kind of clock bounds the search', { timeout: 120_000 }, () =>
  using(fastNefes('--visits', '1000000000'), async (engine) => {
    const clocks = [
      ['time_left b 2 0'],
      ['time_settings 0 1 4'],
      ['time_settings 9000 0 0', 'time_left b 0 0'],
      ['kgs-time_settings absolute 4'],
      ['kgs-time_settings byoyomi 9000 30 3', 'time_left b 0.3 2'],
      ['kgs-time_settings canadian 9000 600 25', 'time_left b 5 20'],
    ];
    for (const lines of clocks) assert.match(await engine.ask(...lines, 'genmove b'), /^[A-J]\d$/);
  }),
);

test('nefes-ending names what a pass gives up, until the dead stone is captured', () =>
  using(fastNefes('--visits', '8'), async (engine) => {
    assert.match(await engine.ask('nefes-ending black'), /^open [C-G][3-7] \d+$/);
    await engine.ask(`loadsgf ${ENDING}`);
    assert.match(await engine.ask('nefes-ending b'), /^open (A4|A6|B5) \d\d$/);
    await engine.ask('play b A4', 'play b A6', 'play b B5');
    assert.equal(await engine.ask('nefes-ending b'), 'settled');
    assert.equal(await engine.ask('reg_genmove b'), 'pass');
    await assert.rejects(engine.ask('nefes-ending green'));
  }));

test('--set changes the search, and names a wrong setting', async () => {
  /** @param {string[]} settings */
  async function movesSearched(...settings) {
    let count = 0;
    await using(fastNefes('--visits', '40', ...settings), async (engine) => {
      const report = await engine.ask('play b C4', 'kata-genmove_analyze w');
      count = report.match(/ visits [1-9]/g)?.length ?? 0;
    });
    return count;
  }
  const wide = await movesSearched('--set', 'exploration=50', '--set=temperature_9x9=5');
  assert.ok(wide > 2 * (await movesSearched()));
  for (const [setting, cause] of [
    ['depth=3', 'one of exploration, '],
    ['caution=nan', 'caution is a number from 0 to 100'],
  ]) {
    const { status, stderr } = spawnSync(NEFES, ['gtp', `--set=${setting}`], { encoding: 'utf8' });
    assert.ok(status === 2 && stderr.includes(String(cause)), stderr);
  }
});
