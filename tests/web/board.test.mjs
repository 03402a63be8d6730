// The board under a mouse, a finger and a keyboard.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, cell, click, inGame, pointsThatAre, shows } from './support/board.mjs';
import { PHONE, useSite } from './support/site.mjs';

/**
 * @param {import('playwright-core').Page} page
 * @param {string} name
 */
async function centreOf(page, name) {
  const box = await cell(page, name).boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

describe('the board', () => {
  const open = useSite();

  it('shows a ghost stone exactly under the mouse, on empty points alone', async (t) => {
    const page = await open(t, inGame({ moves: 'E5' }));
    await cell(page, 'B8').hover();
    const ghost = await page.locator('.ghost .stone-white').boundingBox();
    const { x, y } = await centreOf(page, 'B8');
    assert.ok(ghost);
    assert.ok(Math.hypot(ghost.x + ghost.width / 2 - x, ghost.y + ghost.height / 2 - y) < 1);
    await cell(page, 'E5').hover();
    await page.locator('.ghost').waitFor({ state: 'detached' });
  });

  it('previews on the first tap, moves the preview, and plays on the second', async (t) => {
    const page = await open(t, { ...PHONE, ...inGame({}) });
    await cell(page, 'C3').tap();
    await cell(page, 'D3').tap();
    await shows(page, 'Tap D3 again');
    assert.deepEqual(await pointsThatAre(page, 'black'), []);
    assert.equal(await page.locator('.magnifier').count(), 0);
    await cell(page, 'D3').tap();
    await shows(page, 'White to play');
    assert.deepEqual(await pointsThatAre(page, 'black'), ['D3']);
  });

  it('plays on one tap once confirming is turned off', async (t) => {
    const page = await open(t, { ...PHONE, ...inGame({}) });
    await button(page, 'Settings').tap();
    await page.getByLabel('Tap twice to play').uncheck();
    await button(page, 'Close').tap();
    await cell(page, 'C3').tap();
    await cell(page, 'C3', 'black').waitFor();
    await shows(page, 'White to play');
  });

  it('magnifies on 19×19, follows a sliding finger, and forgives a near miss', async (t) => {
    const page = await open(t, { ...PHONE, ...inGame({ rules: { size: 19 } }) });
    const screen = await page.context().newCDPSession(page);
    const [from, to] = [await centreOf(page, 'M12'), await centreOf(page, 'Q16')];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.locator('.magnifier', { hasText: 'Q16' }).waitFor();
    assert.deepEqual(await pointsThatAre(page, 'black'), []);
    const neighbour = await centreOf(page, 'R16');
    await page.touchscreen.tap(to.x + 0.6 * (neighbour.x - to.x), to.y);
    await cell(page, 'Q16', 'black').waitFor();
  });

  it('is a grid of named intersections, and keys stop at its edges', async (t) => {
    const page = await open(t, inGame({ moves: 'E5 J9' }));
    const grid = page.getByRole('grid', { name: 'Go board, 9 by 9' });
    assert.equal(await grid.getByRole('button').count(), 81);
    await button(page, 'E5, black').focus();
    const focusAfter = async (/** @type {string[]} */ ...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return page.locator(':focus').getAttribute('aria-label');
    };
    assert.equal(
      await focusAfter('End', 'ArrowRight', 'PageUp', 'ArrowUp'),
      'J9, white, last move',
    );
    assert.equal(await focusAfter('Home', 'PageDown', 'ArrowLeft'), 'A1, empty');
  });

  it('fades captured stones, unless motion is to be reduced', async (t) => {
    for (const reducedMotion of /** @type {const} */ (['no-preference', 'reduce'])) {
      const page = await open(t, { ...inGame({ moves: 'A2 A1' }), reducedMotion });
      await click(page, 'B1');
      const duration = await page
        .locator('.stone-vanished')
        .evaluate((stone) => Number.parseFloat(getComputedStyle(stone).animationDuration));
      assert.equal(duration > 0, reducedMotion === 'no-preference');
    }
  });

  it('sounds a stone, unless muted', async (t) => {
    const page = await open(t, inGame({}));
    const notes = await page.evaluateHandle(() => {
      const heard = { count: 0 };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when = 0) {
        heard.count++;
        start.call(this, when);
      };
      return heard;
    });
    await click(page, 'E5');
    await button(page, 'Sound').click();
    const heard = await notes.jsonValue();
    assert.ok(heard.count > 0);
    await click(page, 'C3');
    await cell(page, 'C3', 'white').waitFor();
    assert.deepEqual(await notes.jsonValue(), heard);
  });
});
