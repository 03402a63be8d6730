// The network for large boards, and a player's own.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { tinyKatago } from '../net/tiny-katago.mjs';
import { eventually } from '../server/support/server.mjs';
import { button, shows } from './support/board.mjs';
import { inRecord } from './support/records.mjs';
import { useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** @param {Page} page */
async function reviewed(page) {
  await page.locator('.review-graph').waitFor();
  await page.locator('.review-graph-progress').waitFor({ state: 'detached' });
  return page.locator('.review-graph').innerHTML();
}

describe('networks', () => {
  const open = useSite();

  for (const [size, fetches, isOffline] of /** @type {const} */ ([
    [13, 0],
    [15, 1],
    [15, 1, true],
  ]))
    test(`${size}×${size} asks for the second network ${fetches} times${isOffline ? ', and manages without' : ''}`, async (t) => {
      let asked = 0;
      const page = await open(t, {
        ...inRecord(`(;SZ[${size}];B[cc];W[gg])`),
        expectedErrors: /ERR_FAILED/,
        prepare: (page) =>
          page.context().route('**/large-boards-*', (route) => {
            asked++;
            return isOffline ? route.abort() : route.continue();
          }),
      });
      await reviewed(page);
      assert.equal(asked, fetches);
    });

  test("a player's own network takes over the review, and a wrong file is named", async (t) => {
    const page = await open(t, inRecord('(;SZ[9];B[ee];W[cc])'));
    const usual = await reviewed(page);
    await button(page, 'This game').click();
    const choose = (/** @type {Buffer} */ buffer) =>
      page
        .locator('dialog input[type=file]')
        .setInputFiles({ name: 'mine.bin.gz', mimeType: 'application/gzip', buffer });
    await choose(tinyKatago(17));
    await shows(page, /mine.bin.gz cannot be used.*has version 17/);
    await choose(tinyKatago(15));
    await shows(page, /mine.bin.gz judges your reviews/);
    await eventually(
      'a new review',
      async () => (await page.locator('.review-graph').innerHTML()) !== usual,
    );
    assert.notEqual(await reviewed(page), usual);
  });
});
