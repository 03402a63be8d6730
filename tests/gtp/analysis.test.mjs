// Streaming analysis, as Sabaki and Lizzie read it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import gtp from '@sabaki/gtp';
import { nefes, using } from './engine.mjs';

/**
 * The first `count` reports; the next command must then end the analysis.
 * @param {import('./engine.mjs').Engine} engine
 * @param {string} command
 * @param {number} count
 */
async function reports(engine, command, count) {
  /** @type {string[]} */
  const lines = [];
  /** @type {Promise<string> | undefined} */
  let next;
  const reply = await engine.send(command, (line) => {
    if (line.startsWith('info') && lines.push(line) === count) next = engine.ask('name');
  });
  assert.ok(!reply.error, reply.content);
  assert.equal(await next, 'Nefes');
  return lines.slice(0, count);
}

/** @param {string} line */
const visitsIn = (line) =>
  [...line.matchAll(/visits (\d+)/g)].reduce((n, [, v]) => n + Number(v), 0);

const LEELA =
  /^(info move (\w+) visits \d+ winrate \d+ prior \d+ lcb \d+ order \d+ pv \2( \w+)*? ?)+$/;

test('lz-analyze streams a growing search', () =>
  using(nefes(), async (engine) => {
    const lines = await reports(engine, 'lz-analyze 1', 5);
    for (const line of lines) assert.match(line, LEELA);
    assert.ok(visitsIn(lines[4]) > visitsIn(lines[0]));
    assert.deepEqual(await engine.stones(), [[], []]);
    const [line] = await reports(engine, 'lz-analyze w interval 1 minmoves 3 maxmoves 3', 1);
    assert.equal(line.match(/info/g)?.length, 3);
  }));

test('kata-analyze gives points and ownership for the side to move', () =>
  using(nefes(), async (engine) => {
    await engine.ask('set_free_handicap C7 G7 E7 B8 H8 E5 C5 G5');
    for (const [colour, sign] of /** @type {const} */ ([
      ['b', 1],
      ['w', -1],
    ])) {
      const command = `kata-analyze ${colour} 1 ownership true rootInfo true pvVisits true`;
      const [line] = await reports(engine, command, 1);
      const [moves, owners] = line.split(' ownership ');
      const ownership = owners.split(' ').map(Number);
      assert.equal(ownership.length, 81);
      assert.ok(ownership.every((value) => Math.abs(value) <= 1));
      assert.ok(sign * ownership[4] > 0.5 && sign * ownership[4] > sign * ownership[76]);
      const root = /rootInfo visits \d+ winrate (\S+) scoreMean \S+ scoreLead (\S+)$/.exec(moves);
      assert.ok(sign * (Number(root?.[1]) - 0.5) > 0.3 && sign * Number(root?.[2]) > 10, moves);
    }
  }));

test('allow and avoid choose the moves that are searched', () =>
  using(nefes(), async (engine) => {
    /** @param {string} restriction */
    const moves = async (restriction) => {
      const lines = await reports(engine, `kata-analyze b 1 ${restriction}`, 3);
      return [...lines[2].matchAll(/info move (\w+)/g)].map(([, move]) => move);
    };
    await engine.ask('play b C3');
    await engine.ask('play w G6');
    const free = await moves('');
    assert.ok(!(await moves(`avoid b ${free[0]} 1`)).includes(free[0]));
    assert.deepEqual((await moves('minmoves 5 allow b A1,J9 1')).sort(), ['A1', 'J9']);
    assert.ok((await moves('avoid w A1 1')).includes(free[0]));
  }));

test("Sabaki's state tracker syncs a game and follows genmove_analyze", () =>
  using(nefes('--visits', '6'), async (engine) => {
    const tracker = new gtp.ControllerStateTracker(engine.controller);
    const history = [
      { name: 'set_free_handicap', args: ['C3', 'E5'] },
      { name: 'play', args: ['W', 'C5'] },
      { name: 'play', args: ['B', 'D4'] },
    ];
    await tracker.sync({ komi: 0.5, boardsize: [7, 7], history });
    await tracker.sync({ komi: 0.5, boardsize: [7, 7], history: history.slice(0, 2) });
    const [report, last] = (await engine.ask('lz-genmove_analyze b 10')).split('\n');
    assert.match(report, LEELA);
    const move = last.replace('play ', '');
    assert.deepEqual(tracker.state.history.at(-1), { name: 'play', args: ['B', move] });
    assert.deepEqual(await engine.stones(), [['C3', 'E5', move].sort(), ['C5']]);
    assert.match(await engine.ask('kata-genmove_analyze w'), /scoreLead.*\nplay [A-G]\d$/);
  }));
