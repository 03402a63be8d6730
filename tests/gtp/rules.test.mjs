// Rule sets over GTP: what each allows, how each counts, and how the computer plays under them.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ENDING_SGF, fastNefes, nefes, scratchFolder, using } from './engine.mjs';

const path = join(scratchFolder(), 'game.sgf');

function load(engine, record) {
  writeFileSync(path, record);
  return engine.ask(`loadsgf ${path}`);
}

const plays = (moves, first = 0) =>
  moves.split(' ').map((move, i) => `play ${'bw'[(first + i) % 2]} ${move}`);
const allows = async (engine, line) => !(await engine.send(line)).error;

const THREE_KOS = 'A1 C2 B2 D1 F1 B1 G2 H2 H1 J1 C9 E8 D8 F9 A5 D9';
const CYCLE = 'C1 G1 E9 B1 H1 D9';

test('each rule set has its own ko rule and suicide', () =>
  using(nefes(), async (engine) => {
    for (const [rules, ...expected] of [
      ['japanese', true, true, false],
      ['korean', true, true, false],
      ['chinese-kgs', false, false, false],
      ['chinese', true, true, false], // as KataGo has it
      ['aga', false, true, false],
      ['new-zealand', false, true, true],
      ['tromp-taylor', false, false, true],
    ]) {
      const after = (moves) =>
        engine.ask('clear_board', `kata-set-rules ${rules}`, ...plays(moves));
      await after(`${THREE_KOS} C1 G1 E9 B1 H1`);
      const cycle = await allows(engine, 'play w D9');
      await after('A2 C2 B2 D1 J9 B1 J8 A1 C1');
      const sameBoardOtherTurn = await allows(engine, 'play w B1');
      await after('A1 A2 J9 B2 J8 C1');
      assert.deepEqual(
        [cycle, sameBoardOtherTurn, await allows(engine, 'play b B1')],
        expected,
        rules,
      );
    }
  }));

test('a ko is never retaken at once, and an endless cycle has no result', () =>
  using(nefes(), async (engine) => {
    await engine.ask('kgs-rules japanese', ...plays(`${THREE_KOS} ${CYCLE} C1`));
    assert.match(await engine.refusal('play w B1'), /illegal move/);
    const record = await engine.ask(...plays('G1 E9 B1 H1 D9', 1), 'printsgf');
    assert.match(record, /RE\[Void\]/);
  }));

test('the rules are shown as they were set', () =>
  using(nefes(), async (engine) => {
    const shown = async (...lines) => JSON.parse(await engine.ask(...lines, 'kata-get-rules'));
    const japanese = await shown('kgs-rules japanese');
    assert.deepEqual(
      [japanese.ko, japanese.scoring, japanese.suicide],
      ['SIMPLE', 'TERRITORY', false],
    );
    const aga = await shown('kata-set-rules aga');
    assert.deepEqual([aga.ko, aga.whiteHandicapBonus], ['SITUATIONAL', 'N-1']);
    assert.deepEqual(await shown(`kata-set-rules ${JSON.stringify(japanese)}`), japanese);
    assert.match(await engine.refusal('kata-set-rules chess'), /rules/);
    assert.deepEqual(await shown(), japanese);
  }));

const ending = (terms) => ENDING_SGF.replace('KM[5.5]', `KM[5.5]${terms}`);

test('a record is counted by its own rules, unless the counting was given', async () => {
  // By area 45 to 36. Black has 30 points of territory and White 23, and each a dead stone.
  const scores = async (engine) => {
    const found = [];
    for (const name of ['Chinese', 'Japanese']) {
      await load(engine, ending(`RU[${name}]`));
      found.push(await engine.ask('final_score'));
    }
    return found;
  };
  await using(fastNefes(), async (engine) =>
    assert.deepEqual(await scores(engine), ['B+3.5', 'B+1.5']),
  );
  await using(fastNefes('--counting', 'area'), async (engine) =>
    assert.deepEqual(await scores(engine), ['B+3.5', 'B+3.5']),
  );
});

test('handicap stones earn White what each rule set says', () =>
  using(fastNefes(), async (engine) => {
    for (const [name, score] of [
      ['Chinese', 'B+77.5'],
      ['AGA', 'B+78.5'],
      ['NZ', 'B+80.5'],
    ]) {
      await load(engine, `(;SZ[9]KM[0.5]RU[${name}]HA[3]AB[cc][gg][cg];W[];B[ee];W[];B[])`);
      assert.equal(await engine.ask('final_score'), score);
    }
  }));

test('under Japanese rules the computer leaves dead stones and its own territory alone', async () => {
  for (const level of ['1', 'medium', '11'])
    await using(fastNefes('--level', level), async (engine) => {
      await load(engine, ending('RU[Japanese]'));
      assert.deepEqual(
        [await engine.ask('genmove b'), await engine.ask('genmove w')],
        ['pass', 'pass'],
      );
    });
});

test('a rectangle is loaded and counted, and declined by the engine', () =>
  using(nefes(), async (engine) => {
    await load(engine, '(;SZ[5:7]KM[0.5]AB[ad:ed]AW[ae:ee];B[];W[])');
    assert.equal(await engine.ask('final_score'), 'B+4.5');
    assert.match(await engine.ask('printsgf'), /SZ\[5:7\]/);
    assert.match(await engine.refusal('genmove b'), /only square boards/);
  }));

test('a hint is a vertex and the key of its reason', () =>
  using(fastNefes(), async (engine) => {
    await engine.ask(...plays('E5 D5 E4 D4 C3 F5 G7 F4 C7 E6'));
    assert.match(await engine.ask('nefes-hint w'), /^[A-J][1-9] [a-z_]+$/);
    await load(engine, ENDING_SGF.replace('AB[', 'AB[ad][be]['));
    assert.equal(await engine.ask('nefes-hint b'), 'A4 capture_dead');
    assert.match(await engine.refusal('nefes-hint red'), /syntax error/);
  }));
