// The three ways to use the page. Each plays a point and presses a button in its own way alone.
import assert from 'node:assert/strict';
import { button, cell, pointNamed } from './board.mjs';
import { DESKTOP, PHONE } from './site.mjs';

/**
 * @typedef {import('playwright-core').Page} Page
 * @typedef {import('playwright-core').Locator} Locator
 * @typedef {object} Hand
 * @property {import('playwright-core').BrowserContextOptions} device
 * @property {(page: Page, point: string) => Promise<void>} play On a 9×9 board.
 * @property {(page: Page, name: string | RegExp) => Promise<void>} press
 */

/**
 * Presses Tab until the focus is on the target.
 * @param {Page} page
 * @param {Locator} target
 */
async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  assert.fail(`Tab never reaches ${target}`);
}

/** @type {Hand['play']} */
async function playByKeys(page, point) {
  const cursor = page.locator('.board-cells [tabindex="0"]');
  await tabTo(page, cursor);
  const [from, to] = [Number(await cursor.getAttribute('data-point')), pointNamed(point)];
  const [across, down] = [(to % 9) - (from % 9), Math.floor(to / 9) - Math.floor(from / 9)];
  const keys = [
    ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
  ];
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
}

/** @type {Record<'mouse' | 'touch' | 'keyboard', Hand>} */
export const HANDS = {
  mouse: {
    device: DESKTOP,
    play: (page, point) => cell(page, point).click(),
    press: (page, name) => button(page, name).click(),
  },
  touch: {
    device: PHONE,
    async play(page, point) {
      await cell(page, point).tap();
      await cell(page, point).tap();
    },
    press: (page, name) => button(page, name).tap(),
  },
  keyboard: {
    device: DESKTOP,
    play: playByKeys,
    async press(page, name) {
      await tabTo(page, button(page, name));
      await page.keyboard.press('Space');
    },
  },
};
