// The page's calls, made from Node on the core that the page ships.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { corePath, root } from './tree.mjs';

/** @import { Game } from '../../web/src/core/types' */

const entryPoints = [join(root, 'web/src/core/core.ts')];
const [bundle] = buildSync({ entryPoints, bundle: true, format: 'esm', write: false }).outputFiles;
/** @type {typeof import('../../web/src/core/core')} */
const { core, instantiateCore } = await import(
  `data:text/javascript,${encodeURIComponent(bundle?.text ?? '')}`
);
await instantiateCore(await WebAssembly.compile(readFileSync(corePath)));

/** @param {number} size @param {Partial<Game>} [rest] */
const openGame = (size, rest) =>
  core.gameOpen({ rules: core.rulesDefault(size, 0), moves: [], ...rest });
/** @param {string} text */
const openRecord = (text) => core.recordOpen(new TextEncoder().encode(text));
/** @param {ReturnType<typeof openRecord>} record */
const firstGame = (record) => core.recordGame(record, core.recordContents(record).games[0] ?? -1);

describe('handles', () => {
  it('hold two games at once', () => {
    const [small, large] = [openGame(9, { moves: [40] }), openGame(19)];
    assert.equal(core.gamePlay(large, 40), undefined);
    assert.equal(core.gamePlay(small, 40)?.reason, 'occupied');
    assert.equal(core.gamePlay(large, 300), undefined);
    assert.equal(core.gamePlay(small, 300)?.reason, 'off-board');
    large[Symbol.dispose]();
    const third = openGame(13, { moves: [1, 2, 3] });
    assert.deepEqual(
      [small, third].map(core.gamePosition).map((at) => [at.size, at.moveCount, at.lastMove]),
      [
        [9, 1, 40],
        [13, 3, 3],
      ],
    );
  });

  it('hold two records at once', () => {
    const one = openRecord('(;SZ[9]PB[Əli];B[aa];W[bb])');
    const other = openRecord('(;SZ[13]PB[Вера];B[cc];W[dd];B[ee])');
    const before = core.recordText(other);
    core.recordPlay(one, firstGame(one).root, 80);
    assert.match(core.recordText(one), /B\[ii\]/);
    assert.equal(core.recordText(other), before);
    assert.deepEqual(
      [one, other].map(firstGame).map((game) => [game.players.black, game.moveNodes.length]),
      [
        ['Əli', 2],
        ['Вера', 3],
      ],
    );
  });

  it('are refused once disposed of, of another kind, or made up', () => {
    const game = openGame(9);
    // @ts-expect-error
    assert.throws(() => core.recordText(game), /of kind record, not game/);
    assert.throws(() => core.gamePosition({ ...game }), /no handle/);
    game[Symbol.dispose]();
    game[Symbol.dispose]();
    assert.throws(() => core.gamePosition(game), /disposed of/);
  });
});

describe('values', () => {
  it('carry the rules to C and back whole', () => {
    /** @type {Game['rules']} */
    const rules = {
      ...core.rulesDefault(13, 0),
      komi: -3.5,
      handicap: 3,
      counting: 'enclosed',
      agreeDead: true,
      firstCapture: true,
    };
    const text = core.recordOfGame(openGame(13, { rules }), { black: '', white: '' }, '');
    assert.deepEqual(firstGame(openRecord(text)).rules, rules);
  });

  it("have a row in C's table for every switch of the rules", () => {
    const plain = core.rulesDefault(9, 0);
    const switches = Object.entries(plain).filter(([, value]) => value === false);
    assert.ok(switches.length >= 2);
    for (const [name] of switches) {
      const terms = core.rulesTerms({ ...plain, [name]: true });
      assert.equal(terms.find((term) => term.name === name)?.choice, 'on', name);
    }
  });

  it('take an option that older rules lack for zero, and drop what is no option', () => {
    const plain = core.rulesDefault(9, 0);
    /** @param {object} value */
    const checked = (value) => core.rulesChecked(/** @type {Game['rules']} */ (value));
    assert.deepEqual(checked({ size: 9, komi: 5.5, clock: null }), plain);
    assert.throws(() => checked({ ...plain, agreeDead: 1 }), /agreeDead cannot be 1/);
    assert.throws(() => checked({}), /the board size/);
  });

  it('are refused by name if C cannot hold them, and the next call works', () => {
    const rules = core.rulesDefault(9, 0);
    assert.throws(() => openGame(9, { rules: { ...rules, komi: 5.25 } }), /komi cannot be 5.25/);
    assert.throws(() => openGame(9, { moves: [65536 + 40] }), /moves cannot be 65576/);
    // @ts-expect-error
    assert.throws(() => openGame(9, { accepted: ['red'] }), /accepted cannot be "red"/);
    assert.throws(() => openGame(9, { moves: [4, 4] }), /move 2 is refused: occupied/);
    assert.equal(core.gamePosition(openGame(9, { moves: [4] })).stones[4], 'black');
  });

  it('survive the growth of the memory', () => {
    const comment = 'ş'.repeat(core.recordLimits().bytes / 4);
    const record = openRecord(`(;SZ[9]C[${comment}])`);
    assert.ok(core.recordNode(record, firstGame(record).root).comment === comment);
  });
});

describe('Capture Go', () => {
  it('has no komi unless its record gives one, nor when played on from there', () => {
    assert.equal(firstGame(openRecord('(;SZ[9]XO[first-capture];B[cc])')).rules.komi, 0);
    const record = openRecord('(;SZ[9]KM[5.5]XO[first-capture][size=3];B[cc])');
    const { rules, end } = firstGame(record);
    assert.deepEqual([rules.size, rules.komi], [9, 5.5]);
    assert.equal(core.recordStartGame(record, end).rules.komi, 0);
  });
});

describe('a stone without liberties', () => {
  it('starts no game', () => {
    /** @type {Game['start']} */
    const start = { stones: ['white', 'black', 'black', null], toMove: 'black' };
    assert.throws(() => openGame(2, { start }), /the stone on A2 has no liberties/);
  });

  it('is left out of a game that goes on from a record', () => {
    const record = openRecord('(;SZ[5]AW[aa][ee]AB[ab][ba];B[cc])');
    const game = core.gameOpen(core.recordStartGame(record, firstGame(record).end));
    const { stones, toMove } = core.gamePosition(game);
    assert.deepEqual(
      [stones[0], stones[1], stones[12], stones[24], toMove],
      [null, 'black', 'black', 'white', 'white'],
    );
  });
});
