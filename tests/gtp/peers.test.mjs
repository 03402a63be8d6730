// The rules and our records, held against GNU Go and @sabaki/sgf.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import sgf from '@sabaki/sgf';
import { gnugo, nefes, randomBelow, scratchFolder, sorted, using } from './engine.mjs';

/** @typedef {import('./engine.mjs').Engine} Engine */

const COLUMNS = 'ABCDEFGHJKLMNOPQRST';
const RECORD = join(scratchFolder(), 'game.sgf');

/** @param {(ours: Engine, theirs: Engine) => Promise<void>} body */
const withBoth = (body) => using(nefes(), (ours) => using(gnugo(), (theirs) => body(ours, theirs)));

/**
 * @param {Engine} ours
 * @param {Engine} theirs
 */
async function assertSameBoard(ours, theirs) {
  assert.deepEqual(await ours.stones(), await theirs.stones());
  for (const line of ['captures black', 'captures white'])
    assert.equal(await ours.ask(line), await theirs.ask(line));
}

/**
 * Tries random points on both, and gives the moves that stood and our reasons for the others.
 * @param {Engine} ours
 * @param {Engine} theirs
 * @param {number} size
 * @param {number} tries
 */
async function playAtRandom(ours, theirs, size, tries) {
  const moves = [];
  const reasons = [];
  for (let i = 0; i < tries; i++) {
    const colour = randomBelow(10) === 0 ? 'BW'[randomBelow(2)] : 'BW'[moves.length % 2];
    const point = `${COLUMNS[randomBelow(size)]}${1 + randomBelow(size)}`;
    const move = `${colour} ${randomBelow(40) === 0 ? 'pass' : point}`;
    const [our, their] = await Promise.all([ours, theirs].map((one) => one.send(`play ${move}`)));
    assert.equal(our.error, their.error, `${move} after ${moves}`);
    if (our.error) reasons.push(our.content);
    else moves.push(move);
    if (i % 20 === 0) await assertSameBoard(ours, theirs);
  }
  await assertSameBoard(ours, theirs);
  return { moves, reasons };
}

/** @param {number} size */
function movesAsSabakiReads(size) {
  const moves = [];
  for (let node = sgf.parseFile(RECORD)[0].children[0]; node; node = node.children[0]) {
    const colour = node.data.B ? 'B' : 'W';
    const [x, y] = sgf.parseVertex(node.data[colour][0]);
    moves.push(`${colour} ${x < 0 ? 'pass' : `${COLUMNS[x]}${size - y}`}`);
  }
  return moves;
}

test('random games have the same legal moves, stones and captures, and their records agree', () =>
  withBoth(async (ours, theirs) => {
    const reasons = [];
    for (const size of [2, 2, 3, 3, 3, 4, 4, 5, 7, 9, 13, 19]) {
      for (const engine of [ours, theirs]) {
        await engine.ask(`boardsize ${size}`, 'clear_board');
        if (size > 9) await engine.ask('fixed_handicap 5');
      }
      const game = await playAtRandom(ours, theirs, size, size < 7 ? 250 : 500);
      reasons.push(...game.reasons);
      await ours.ask(`printsgf ${RECORD}`);
      await theirs.ask('boardsize 6', `loadsgf ${RECORD}`);
      await assertSameBoard(ours, theirs);
      assert.deepEqual(movesAsSabakiReads(size), game.moves);
    }
    for (const kind of ['occupied', 'suicide', 'repeats'])
      assert.ok(reasons.filter((reason) => reason.includes(kind)).length > 20, kind);
  }));

test('fixed handicaps are the same on every size', () =>
  withBoth(async (ours, theirs) => {
    // On 12x12 GNU Go uses the fourth line, where the protocol says the third.
    for (const size of [6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19])
      for (let stones = 1; stones <= 10; stones++) {
        const [our, their] = await Promise.all(
          [ours, theirs].map(async (engine) => {
            await engine.ask(`boardsize ${size}`, 'clear_board');
            const { error, content } = await engine.send(`fixed_handicap ${stones}`);
            return error || sorted(content);
          }),
        );
        assert.deepEqual(our, their, `${stones} stones on ${size}`);
      }
  }));
