// A press counts only for the control that the player saw.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Pair } from '../server/support/client.mjs';
import { useOnlineSite, WALLS } from './online-support.mjs';
import { button, cell, inGame, pointsThatAre, savedGame, shows } from './support/board.mjs';
import { doubleTap, middleOf, STOPPABLE, stopClock } from './support/fingers.mjs';
import { IN_ATARI, ONE_DEAD_STONE } from './support/positions.mjs';
import { inRecord } from './support/records.mjs';
import { PHONE } from './support/site.mjs';
import { doubleTapEverything } from './support/sweep.mjs';

/** @typedef {import('playwright-core').Page} Page */

const EASY = { opponent: 'easy', rung: 2 };
const CAPTURE_GO = { firstCapture: true };

describe('a double tap', () => {
  const site = useOnlineSite();
  /** @type {typeof site.open} */
  const open = (t, options) => site.open(t, { ...PHONE, ...STOPPABLE, ...options });
  const record = inRecord('(;SZ[7];B[dd];W[cc];B[ce];W[ee])');
  const moves = async (/** @type {Page} */ page) => (await savedGame(page)).moves.length;

  /** @type {Set<string>} */
  const done = new Set();
  /**
   * @param {import('node:test').TestContext} t
   * @param {Page} page
   * @param {Omit<Parameters<typeof doubleTapEverything>[1], 'done'>} plan
   */
  async function sweep(t, page, plan) {
    page.on('filechooser', () => undefined);
    const { tapped, missed } = await doubleTapEverything(page, { ...plan, done });
    t.diagnostic(`${tapped.length} buttons; not reached: ${missed.join(', ') || 'none'}`);
  }

  const marking = inGame({ drawn: ONE_DEAD_STONE, moves: 'pass pass', rules: { agreeDead: true } });
  const study = { 'study.test': { updated: 1, sgf: '(;SZ[5];B[cc];W[bb])', place: 2 } };
  for (const [screen, { musts, ...options }] of Object.entries({
    'the first screen': { musts: ['Settings', 'Settings: Close'] },
    'a game': {
      ...inGame({ moves: 'E5 C3', rules: CAPTURE_GO }),
      musts: ['Resign', 'Undo', 'Pass', 'Play again'],
    },
    'the marking': { ...marking, musts: ['Play on'] },
    'a lesson': { path: '/lesson/liberties', musts: ['Back'] },
    'the study board': { path: '/study/test', saved: study, musts: ['Set up', 'Delete'] },
    'a new online game': { path: '/online', musts: ['Back'] },
    'a review': { ...record, musts: ['This game', 'This game: Share a link'] },
    'My games': { path: '/games', saved: marking.saved, musts: ['Export', 'Import'] },
  }))
    it(`presses once, on every button of ${screen}`, async (t) =>
      sweep(t, await open(t, options), { musts }));

  it('presses once, on every button of an online game', async (t) => {
    const [black, white] = [await site.script(t), await site.script(t)];
    async function begin() {
      const game = await black.host();
      await white.must({ type: 'join', game, token: white.token });
      await white.open(game);
      await black.sees((state) => state.phase === 'playing');
      await new Pair(black, white, game).play('E5 C3');
      const seat = { version: 1, data: { game, token: black.token, colour: 'black' } };
      const saved = { [`nefes.online.seat.${game}`]: JSON.stringify(seat) };
      return { hash: `#/online/${game}`, saved };
    }
    await sweep(t, await open(t), { musts: ['Pass', 'Yes, pass', 'Undo', 'Resign'], begin });
  });

  it('on Pass passes for one player, and a later tap for the other', async (t) => {
    const page = await open(t, inGame({ moves: 'E5 C3', rules: CAPTURE_GO }));
    await stopClock(page);
    const spot = await middleOf(button(page, 'Pass'));
    await doubleTap(page, spot, 300);
    assert.equal(await moves(page), 3);
    await page.clock.runFor(200);
    await page.touchscreen.tap(spot.x, spot.y);
    assert.equal(await moves(page), 4);
  });

  it('on Pass does not answer the warning', async (t) => {
    const page = await open(t, inGame({ drawn: ONE_DEAD_STONE, ...EASY }));
    await cell(page, 'H5', 'white, dead').waitFor();
    await stopClock(page);
    const spot = await middleOf(button(page, 'Pass'));
    await doubleTap(page, spot, 300, () => button(page, 'Finish it for me').waitFor());
    assert.ok(await button(page, 'Finish it for me').isVisible());
  });

  it('on "Take back" undoes one move', async (t) => {
    const page = await open(t, inGame({ moves: IN_ATARI, ...EASY }));
    await button(page, 'Hint').click();
    await shows(page, /^Try /);
    await cell(page, 'A9').click();
    await button(page, 'Take back').waitFor();
    await stopClock(page);
    await doubleTap(page, await middleOf(button(page, 'Take back')), 300);
    assert.equal(await moves(page), 10);
  });

  it('on a group marks it once', async (t) => {
    const page = await open(t, marking);
    await cell(page, 'H5', 'white, dead').waitFor();
    await stopClock(page);
    await doubleTap(page, await middleOf(cell(page, 'H5')), 200);
    assert.deepEqual(await pointsThatAre(page, 'dead'), []);
  });

  it('still plays a stone and steps twice, and keys are never held up', async (t) => {
    const page = await open(t, record);
    await stopClock(page);
    await doubleTap(page, await middleOf(button(page, 'Next move')), 120);
    await shows(page, '2. C5');
    await doubleTap(page, await middleOf(cell(page, 'A1')), 120);
    await shows(page, '3. A1');
    await button(page, 'This game').press('Enter');
    await button(page, 'Close').press('Enter');
    assert.equal(await page.getByRole('dialog').count(), 0);
  });

  it('on "Yes, pass" does not accept the marks', async (t) => {
    const { page, play, white } = await site.seated(t, { agreeDead: true }, STOPPABLE);
    await play(`A5 pass ${WALLS} A1 pass`);
    await cell(page, 'A1', 'black').waitFor();
    await button(page, 'Pass').tap();
    await stopClock(page);
    const spot = await middleOf(button(page, 'Yes, pass'));
    await doubleTap(page, spot, 300, () => button(page, 'Accept').waitFor());
    await page.clock.runFor(10_000);
    assert.ok(await button(page, 'Accept').isEnabled());
    assert.deepEqual(white.state.marking.accepted, []);
  });

  it('or a single one does not answer a question that has just arrived under it', async (t) => {
    const { page, play, opponent } = await site.seated(t, {}, STOPPABLE);
    await play('E5 C3');
    await cell(page, 'C3', 'white').waitFor();
    await stopClock(page);
    await opponent('ask-undo');
    const { x, y } = await middleOf(button(page, 'Allow'));
    await page.clock.runFor(300);
    await page.touchscreen.tap(x, y);
    assert.ok(await button(page, 'Allow').isEnabled());
    await page.clock.runFor(200);
    await page.touchscreen.tap(x, y);
    await cell(page, 'C3', 'empty').waitFor();
  });
});
