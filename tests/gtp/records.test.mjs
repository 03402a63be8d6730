// What the engine writes and counts is true of the game: its result, and its handicap.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ENDING_SGF, fastNefes, nefes, scratchFolder, using } from './engine.mjs';

/** @typedef {import('./engine.mjs').Engine} Engine */

const path = join(scratchFolder(), 'game.sgf');

/** @param {Engine} engine @param {string} record */
function load(engine, record, before = '') {
  writeFileSync(path, record);
  return engine.ask(`loadsgf ${path} ${before}`);
}

/** @param {Engine} engine @param {string[]} commands */
const resultAfter = async (engine, ...commands) =>
  (await engine.ask(...commands, 'printsgf')).match(/RE\[(.*?)\]/)?.[1];

test('a loaded result of any kind is kept while the game is unchanged', () =>
  using(nefes(), async (engine) => {
    for (const result of ['W+R', 'B+Time', 'B+F', 'W+0.75', '0', 'Void', '?', '黑中盘胜']) {
      await load(engine, `(;SZ[5]KM[6.5]RE[${result}];B[cc];W[bb])`);
      assert.equal(await resultAfter(engine), result);
      assert.equal(await resultAfter(engine, 'play b D4'), undefined);
      assert.equal(await resultAfter(engine, 'undo', 'komi 6.5'), result);
    }
    assert.equal(await resultAfter(engine, 'komi 0'), undefined);
    assert.equal(await resultAfter(engine, 'komi 6.5', 'undo'), undefined);
    assert.equal(await resultAfter(engine, 'clear_board', 'play b C3', 'play w B4'), undefined);
    await load(engine, '(;SZ[5]RE[W+R];B[cc];W[bb])', '2');
    assert.equal(await resultAfter(engine), undefined);
    await load(engine, '(;SZ[5]RE[B+1.5];B[cc];W[];B[])');
    assert.equal(await resultAfter(engine), 'B+1.5');
    await load(engine, `(;SZ[5]RE[${'ə'.repeat(200)}])`);
    assert.equal(await resultAfter(engine), 'ə'.repeat(127));
  }));

test('after two passes the written result is the final score, with the dead stones marked', () =>
  using(fastNefes(), async (engine) => {
    await load(engine, ENDING_SGF);
    assert.equal(await resultAfter(engine, 'play b pass', 'play w pass'), 'B+3.5');
    assert.equal(await engine.ask('final_score'), 'B+3.5');
    assert.notEqual(await engine.ask('nefes-score'), 'B+3.5');
    const written = (await engine.ask('printsgf')).replaceAll('\n', '');
    assert.match(written, /TB(\[..\])*\[ae\]/);
    assert.match(written, /TW(\[..\])*\[ie\]/);
  }));

test('a position that is sent as a free handicap earns White nothing', () =>
  using(nefes(), async (engine) => {
    await engine.ask('boardsize 3', 'komi 0', 'set_free_handicap A1 A2 A3');
    assert.equal(await engine.ask('play w C1', 'nefes-score'), 'W+1');
    assert.equal(await engine.ask('play w C2', 'play w C3', 'nefes-score'), '0');
    assert.doesNotMatch(await engine.ask('printsgf'), /HA\[/);
    assert.equal(await engine.ask('undo', 'undo', 'nefes-score'), 'W+1');
    assert.equal(await engine.ask('play b pass', 'play w C2', 'play w C3', 'nefes-score'), 'W+3');
    await engine.ask('boardsize 9', 'fixed_handicap 2', 'play w C7', 'play w G3');
    assert.equal(await engine.ask('nefes-score'), 'W+2');
  }));

test('a record earns White a point for each handicap stone that Black really had', () =>
  using(nefes(), async (engine) => {
    for (const [start, compensation] of Object.entries({
      'HA[2]AB[aa][ee];W[cc]': 2,
      'HA[3];B[aa];W[];B[ee];W[];B[ae];W[cc]': 3,
      'HA[9]AB[aa][ee];W[cc]': 2,
      'HA[2];B[aa];W[cc];B[ee]': 0,
      'HA[2]AB[aa][ee]AW[cc]': 0,
      'AB[aa][ee];W[cc]': 0,
      'AP[Nefes:1.0.0]HA[2]AB[aa][ee]AW[cc]': 2,
    })) {
      await load(engine, `(;SZ[5]KM[-10]${start})`);
      const [black, white] = await engine.stones();
      const lead = 10 + black.length - white.length - compensation;
      assert.equal(await engine.ask('nefes-score'), `B+${lead}`, start);
    }
  }));
