// nefes match, with real engines and with ones that misbehave.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import sgf from '@sabaki/sgf';
import { GNUGO, NEFES, NEFES_RELEASE, nefes, scratchFolder, using } from '../gtp/engine.mjs';

const SCRIPTED = 'tests/match/scripted-engine';
const RANDOM = `'${join(dirname(NEFES), 'random-player')}' {seed}`;
const folder = scratchFolder();

/** @param {string[]} args */
const run = (...args) => spawnSync(NEFES, ['match', ...args], { encoding: 'utf8' });

/** @param {string[]} args */
function report(...args) {
  const { stdout, stderr, status } = run('--json', ...args);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

test('SPRT stops a one-sided match, whose records count to the same results', async () => {
  const strong = `'${NEFES_RELEASE}' gtp --visits 2 --seed 1`;
  const nested = join(folder, 'not', 'made');
  const { games, total, as_white, sprt, elo } = report(
    ...['--size', '7', '--komi', '9', '--sprt', '0,400', '--sgf', nested, strong, RANDOM],
  );
  assert.deepEqual(total, { wins: 6, losses: 0, draws: 0 });
  assert.equal(as_white.wins, 3);
  assert.equal(sprt.decision, 'elo1');
  assert.deepEqual(elo, { value: null, low: 77.5, high: null });
  await using(nefes(), async (engine) => {
    for (const [index, game] of games.entries()) {
      const path = join(nested, `000${index + 1}.sgf`);
      const { data } = sgf.parseFile(path)[0];
      assert.deepEqual([data.RE[0], data[index % 2 ? 'PB' : 'PW'][0]], [game.result, 'B: Random']);
      assert.equal(await engine.ask(`loadsgf ${path}`, 'nefes-score'), game.result);
    }
  });
});

test('GNU Go plays a whole game', () => {
  const peer = `${GNUGO} --mode gtp --chinese-rules --positional-superko --capture-all-dead`;
  const { b, games } = report('--games', '1', '--size', '5', RANDOM, `${peer} --seed {seed}`);
  assert.match(b.name, /^GNU Go \d/);
  assert.match(games[0].reason, /count|resignation/);
});

test('an engine is restarted only for {seed}', () => {
  const log = join(folder, 'starts');
  /** @param {string} word */
  const engine = (word) => `echo ${word} >> '${log}'; exec ${SCRIPTED}`;
  const { stdout } = run('--games', '3', '--seed', '10', engine('a'), engine('{seed}-{seed}'));
  assert.equal(readFileSync(log, 'utf8'), 'a\n11-11\n13-13\n15-15\n');
  assert.match(stdout, /A as Black +0 +2 +0\nA as White +1 +0 +0\n/);
  assert.match(stdout, /1 of the games repeat/);
  assert.match(stdout, /^A: Script\uFFFD\[2J /m);
});

test('each fault loses its game, and says why', () => {
  const faults = [
    ['crash', 'crash', /ended with status 3 at 'genmove black': out of luck/],
    ['A1 A1', 'illegal-move', /'A1' as move 3 \(occupied\)/],
    ['Z99', 'illegal-move', /'Z99' as move 1 \(off-board\)/],
    ['sulk', 'refusal', /refused 'play white E5': no/],
    ['hang', 'hang', /did not answer 'genmove black' within 2 s/],
    ['babble', 'hang', /did not answer/],
  ];
  for (const [answers, reason, detail] of /** @type {[string, string, RegExp][]} */ (faults)) {
    const patience = reason === 'hang' ? ['--timeout', '2'] : [];
    const { games, a } = report(
      '--games=1',
      ...patience,
      `${SCRIPTED} ${answers}`,
      `${SCRIPTED} E5`,
    );
    assert.deepEqual([games[0].result, games[0].reason, a.faults[reason]], ['W+F', reason, 1]);
    assert.match(games[0].detail, detail);
  }
  assert.equal(report('--games', '3', `${SCRIPTED} crash`, RANDOM).a.faults.crash, 3);
});

test('resignations, draws and endless games', () => {
  /** @param {string[]} args */
  const ending = (...args) => {
    const { result, reason, winner } = report('--games', '1', ...args).games[0];
    return [result, reason, winner];
  };
  assert.deepEqual(ending(SCRIPTED, `${SCRIPTED} RESIGN`), ['B+R', 'resignation', 'a']);
  assert.deepEqual(ending('--komi', '0', SCRIPTED, SCRIPTED), ['0', 'count', null]);
  assert.deepEqual(ending('--max-moves', '2', RANDOM, RANDOM), ['W+5.5', 'move-limit', 'b']);
});

test('an engine that cannot start stops the match with the cause', () => {
  const { stderr, status } = run(SCRIPTED, 'no-such-engine');
  assert.match(stderr, /engine B ended with status 127.*no-such-engine/);
  assert.equal(status, 1);
  for (const args of [[SCRIPTED], ['--sprt', '50,0', 'a', 'b'], ['--komi', '1.3', 'a', 'b']])
    assert.equal(run(...args).status, 2);
});

test('an interrupted match reports its finished games', async () => {
  const match = spawn(NEFES, ['match', '--json', '--games', '100000', RANDOM, RANDOM]);
  let output = '';
  match.stdout.on('data', (data) => {
    output += data;
  });
  await once(match.stderr, 'data');
  match.kill('SIGINT');
  assert.deepEqual(await once(match, 'close'), [130, null]);
  for (const game of JSON.parse(output).games) assert.equal(game.detail, undefined);
});
