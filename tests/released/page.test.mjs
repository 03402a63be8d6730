// The page opens whatever a release's page stored, exported or shared.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { Site } from '../web/online-support.mjs';
import { button, shows } from '../web/support/board.mjs';
import { choose } from '../web/support/records.mjs';
import { DESKTOP, launchBrowser } from '../web/support/site.mjs';
import { goTo, Release, stonesShown } from './support.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{path: string, says: string, black: string[], white: string[]}} Screen */

/** @param {Page} page @param {Screen} screen */
async function assertShown(page, { path, says, ...stones }) {
  await goTo(page, path);
  await shows(page, says);
  assert.deepEqual(await stonesShown(page), stones, path);
}

/** @param {Page} page */
async function assertProgressShown(page) {
  await goTo(page, '/lessons');
  await page.getByRole('link', { name: 'Capturing Finished' }).waitFor();
  await goTo(page, '/puzzles');
  await shows(page, /^1 of \d+ solved/);
}

/** Everything stored, by key less `nefes.`. @param {Record<string, string>} storage */
const unprefixed = (storage) =>
  Object.fromEntries(Object.entries(storage).map(([key, text]) => [key.slice(6), text]));

for (const release of Release.all())
  describe(`what the page of ${release.version} left`, () => {
    /** @type {{screens: Screen[], links: Screen[]}} */
    const { screens, links } = release.shown;
    const site = new Site();
    before(async () => {
      site.database = release.sqliteCopy();
      await site.start();
      site.browser = await launchBrowser();
    });
    after(async () => {
      await site.browser?.close();
      await site.kill();
    });
    const device = { ...DESKTOP, isMobile: false, hasTouch: false };

    test('its storage gives every game, seat, record and setting', async (t) => {
      const saved = unprefixed(JSON.parse(release.text('storage.json')));
      const page = await site.open(t, { ...device, saved });
      await shows(page, '13×13');
      for (const screen of screens) {
        await assertShown(page, screen);
        if (screen === screens[1]) {
          await button(page, 'Turn the coach on').waitFor();
          assert.equal(await button(page, 'Sound').getAttribute('aria-pressed'), 'false');
        }
      }
      await assertProgressShown(page);
      const now = unprefixed(await page.evaluate(() => ({ ...localStorage })));
      assert.deepEqual(
        Object.keys(now).filter((key) => key.startsWith('damaged.')),
        [],
      );
      assert.equal(JSON.parse(now.ladder).data.streak, JSON.parse(saved.ladder).data.streak);
    });

    test('its backup imports whole', async (t) => {
      const backup = release.text('backup.json');
      const { games, records } = JSON.parse(backup);
      const page = await site.open(t, { ...device, path: '/games' });
      await choose(page, 'Import', { 'backup.json': backup });
      await shows(page, `New games: ${games.length + records.length}.`);
      assert.equal(await page.getByText('Damaged').count(), 0);
      for (const screen of screens.filter(({ path }) => !path.startsWith('/online/')))
        await assertShown(page, screen);
      await assertProgressShown(page);
    });

    test('its share links open', async (t) => {
      const page = await site.open(t, device);
      for (const link of links) await assertShown(page, link);
    });
  });
