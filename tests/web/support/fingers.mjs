// Taps at exact intervals. The page's clock stands still between them, so a slow machine changes nothing.
import assert from 'node:assert/strict';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{ x: number, y: number }} Spot */

/** Options for `open`, for a page whose clock can be stopped. */
export const STOPPABLE = {
  realTime: true,
  prepare: (/** @type {Page} */ page) => page.clock.install(),
};

/** A second later, when everything on screen can be pressed. @param {Page} page */
export async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.clock.runFor(1000);
}

/** @param {import('playwright-core').Locator} control */
export async function middleOf(control) {
  const box = await control.boundingBox();
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * @param {Page} page
 * @param {Spot} spot
 * @param {number} gap In milliseconds.
 * @param {() => Promise<unknown>} [between] Waits for what the first tap brings.
 */
export async function doubleTap(page, { x, y }, gap, between) {
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(gap / 2);
  await between?.();
  await page.clock.runFor(gap / 2);
  await page.touchscreen.tap(x + 3, y - 2);
}
