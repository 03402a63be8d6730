// Keeping a player's data from being cleared.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { shows } from './support/board.mjs';
import { assertAccessible } from './support/checks.mjs';
import { downloaded, goTo } from './support/records.mjs';
import { PHONE, useSite } from './support/site.mjs';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1';

/** @param {number} count */
const solved = (count) => ({ puzzles: { done: Array.from({ length: count }, (_, i) => `${i}`) } });

/** Runs in the page. Notes each request in the tab's storage. */
function offerPersistence() {
  const persist = async () =>
    sessionStorage.setItem('asked', `${sessionStorage.getItem('asked') ?? ''}+`);
  Object.defineProperty(navigator, 'storage', { value: { persist } });
}

describe('keeping', () => {
  const open = useSite();

  for (const [count, asked] of /** @type {const} */ ([
    [0, null],
    [3, '+'],
  ]))
    it(`asks for lasting storage ${asked ? 'once' : 'never'} with ${count} things to lose`, async (t) => {
      const page = await open(t, {
        saved: solved(count),
        prepare: (blank) => blank.addInitScript(offerPersistence),
      });
      await goTo(page, '/rules');
      await shows(page, 'Four tips');
      await goTo(page, '/');
      await shows(page, 'Play the computer');
      assert.equal(await page.evaluate(() => sessionStorage.getItem('asked')), asked);
      assert.equal(await page.locator('[href="#/keep"]').count(), 0);
    });

  it('reminds a player with much to lose, until they have a backup', async (t) => {
    const page = await open(t, { saved: solved(25) });
    await page.getByRole('link', { name: 'Make a backup' }).click();
    assert.equal(JSON.parse(await downloaded(page, 'Export')).progress.puzzles.done.length, 25);
    await goTo(page, '/');
    await shows(page, 'Play the computer');
    assert.equal(await page.locator('[href="#/keep"]').count(), 0);
  });

  it('shows an iPhone how to install it', async (t) => {
    const page = await open(t, { ...PHONE, userAgent: IPHONE });
    await page.getByRole('link', { name: 'Add it to your Home Screen' }).click();
    await shows(page, 'after seven days without a visit');
    await assertAccessible(page);
  });
});
