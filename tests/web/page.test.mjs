// The page as a whole: its languages, themes, accessibility, layout and weight.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { button, cell, click, inGame, savedGame, shows } from './support/board.mjs';
import { assertAccessible, assertFitsScreen, assertWhole } from './support/checks.mjs';
import { IN_ATARI, ONE_DEAD_STONE } from './support/positions.mjs';
import { DESKTOP, PHONE, TABLET, useSite } from './support/site.mjs';

const SCREENS = [PHONE, TABLET, DESKTOP].flatMap(({ viewport: { width, height } }) => [
  { width, height },
  { width: height, height: width },
]);

/**
 * @param {string} language
 * @param {string} area
 * @returns {Record<string, string>}
 */
const words = (language, area) =>
  JSON.parse(readFileSync(`locales/${language}/${area}.json`, 'utf8'));

describe('the page', () => {
  const open = useSite();

  it('follows the browser’s language, with decimal commas, until another is chosen', async (t) => {
    const page = await open(t, { locale: 'az-Latn-AZ' });
    await shows(page, 'Kompüterlə oynayın');
    await shows(page, 'komi 5,5');
    assert.equal(await page.locator('html').getAttribute('lang'), 'az');
    await page.getByLabel('Dil').selectOption('ru');
    await shows(page, 'коми 5,5');
    await page.reload();
    await shows(page, 'По вашему рейтингу');
    await shows(await open(t, { locale: 'ja-JP' }), 'Play the computer');
  });

  it('changes language in the middle of a game', async (t) => {
    const page = await open(t, inGame({ drawn: ONE_DEAD_STONE, moves: 'pass pass' }));
    await button(page, 'Settings').click();
    await page.getByLabel('Русский').check();
    await shows(page, 'на 9,5 очка');
    await cell(page, 'E5', 'чёрный').waitFor();
  });

  it('follows the system’s theme until another is chosen', async (t) => {
    const page = await open(t, { colorScheme: 'dark' });
    await page.locator('html[data-theme="dark"]').waitFor();
    await button(page, 'Settings').click();
    await page.getByLabel('Light', { exact: true }).check();
    await page.reload();
    await page.locator('html[data-theme="light"]').waitFor();
  });

  for (const colorScheme of /** @type {const} */ (['light', 'dark']))
    it(`passes axe on every screen in the ${colorScheme} theme`, async (t) => {
      const { saved } = inGame({ moves: IN_ATARI, opponent: 'easy', rung: 2 });
      const page = await open(t, { ...PHONE, colorScheme, saved });
      await page.getByText('More', { exact: true }).tap();
      await assertAccessible(page);
      await page.getByRole('link', { name: /^Rules and tips/ }).tap();
      await shows(page, 'This is the default.');
      await assertAccessible(page);
      await page.goBack();
      await page.getByRole('link', { name: /^Continue your game/ }).tap();
      await shows(page, 'Atari!');
      await assertAccessible(page);
      await button(page, 'Resign').tap();
      await assertAccessible(page);
      await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
      await shows(page, 'White wins');
      await assertAccessible(page);
    });

  for (const locale of ['az', 'en', 'tr', 'ru'])
    it(`fits the screen during play, either way up, in ${locale}`, async (t) => {
      const game = inGame({ drawn: ONE_DEAD_STONE, opponent: 'adaptive', rung: 1 });
      const page = await open(t, { ...PHONE, locale, ...game });
      const assertFitsAll = async () => {
        // Russian words are the longest, so only a phone can be too small for the others.
        for (const screen of locale === 'ru' ? SCREENS : SCREENS.slice(0, 2)) {
          await page.setViewportSize(screen);
          await assertFitsScreen(page);
        }
      };
      const [play, common] = [words(locale, 'play'), words(locale, 'game')];
      await shows(page, play['settled.capture'] ?? '');
      await assertFitsAll();
      await button(page, common.pass ?? '').click();
      await button(page, play.finish ?? '').waitFor();
      await assertFitsAll();
      await button(page, play.passAnyway ?? '').click();
      await page.locator('.score').waitFor();
      await assertFitsAll();
    });

  it('starts a first game with the usual options, whatever was chosen before', async (t) => {
    const { rules } = inGame({ rules: { size: 13 } }).saved['game.test'];
    const page = await open(t, { path: '/rules', saved: { options: { rules, colour: 'white' } } });
    await page.getByRole('link', { name: 'Play your first game' }).click();
    await cell(page, 'E5').waitFor();
    const game = await savedGame(page);
    assert.deepEqual([game.rules.size, game.you], [9, 'black']);
  });

  it('shows the players’ names whole on a small phone', async (t) => {
    const { path, saved } = inGame({ moves: 'E5 pass' });
    const names = { black: 'Ləman Məmmədova', white: 'Константин Константинопольский' };
    const game = { 'game.test': { ...saved['game.test'], names } };
    const page = await open(t, { ...PHONE, locale: 'ru', path, saved: game });
    for (const name of Object.values(names))
      await assertWhole(page.getByText(name, { exact: true }));
    await assertFitsScreen(page);
  });

  it('needs under 170 kB for the first stone, all from its own server', async (t) => {
    /** @type {import('playwright-core').Request[]} */
    const requests = [];
    // These arrive behind the board, so here they never do.
    const LATER = /\/(network|core)-|\.woff2$/;
    const page = await open(t, {
      locale: 'az',
      async prepare(opened) {
        await opened.route(LATER, () => undefined);
        opened.on('request', (request) => requests.push(request));
      },
    });
    await button(page, /^Asan/).click();
    await click(page, 'E5');
    await cell(page, 'E5', 'qara').waitFor();
    assert.equal(await page.evaluate(() => isSecureContext), false);
    let bytes = 0;
    for (const request of requests.filter((made) => !LATER.test(made.url()))) {
      assert.equal(new URL(request.url()).origin, new URL(page.url()).origin);
      const { responseBodySize, responseHeadersSize } = await request.sizes();
      bytes += responseBodySize + responseHeadersSize;
    }
    t.diagnostic(`${bytes} bytes in ${requests.length} requests`);
    assert.ok(bytes > 50_000 && bytes < 170_000, `${bytes} bytes`);
  });

  it('stays accessible while a screen loads', async (t) => {
    const page = await open(t, { prepare: (opened) => opened.route('**/help-*', () => undefined) });
    await page.getByRole('link', { name: /^Rules and tips/ }).click();
    await page.getByRole('progressbar', { name: 'Loading' }).waitFor();
    await assertAccessible(page);
  });

  it('explains an unknown address, and a screen that fails to load', async (t) => {
    const page = await open(t, { path: '/no/such/%zz', expectedErrors: /ERR_FAILED/ });
    await shows(page, 'There is no such page');
    await page.getByRole('link', { name: 'Home' }).click();
    await page.route('**/help-*', (route) => route.abort());
    await page.getByRole('link', { name: /^Rules and tips/ }).click();
    await shows(page, 'Part of the page did not load.');
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await shows(page, 'Four tips');
  });
});
