// The puzzle screens. The collection may grow, so no puzzle is named here.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, cell, pointsThatAre, shows } from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';
import { PHONE, useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 */
const follow = (page, name) => page.getByRole('link', { name }).first().click();

/** @param {Page} page */
const solvedIds = (page) =>
  page.evaluate(() => JSON.parse(localStorage['nefes.puzzles'] ?? 'null')?.data.done ?? []);

/**
 * Asks for the answer, and returns Black's moves in it as a screen reader hears them.
 * @param {Page} page
 */
async function watchAnswer(page) {
  const heard = await page.evaluateHandle(() => {
    /** @type {string[]} */
    const moves = [];
    new MutationObserver((changes) => {
      for (const { textContent } of changes.flatMap((change) => [...change.addedNodes]))
        moves.push(...(textContent?.match(/(?<=^Black: )\w\d/) ?? []));
    }).observe(document.querySelector('[role=log]') ?? document, { childList: true });
    return moves;
  });
  await button(page, 'Show answer').click();
  await shows(page, 'That is the answer.');
  return heard.jsonValue();
}

/**
 * Plays the moves until the puzzle is solved; the core may show the last ones by itself.
 * @param {Page} page
 * @param {string[]} moves
 */
async function solve(page, moves) {
  for (const move of moves) {
    await cell(page, move).click();
    await page.locator('.board-live, .teacher-solved').first().waitFor();
    if (await page.locator('.teacher-solved').isVisible()) break;
  }
  await shows(page, 'Solved!');
}

describe('puzzles', () => {
  const open = useSite();

  test('each theme has a puzzle that can be watched, then solved', async (t) => {
    const page = await open(t, PHONE);
    await follow(page, 'Puzzles');
    await shows(page, 'Themes');
    await assertAccessible(page);
    const themes = await page
      .locator('.learn-list a')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
    assert.equal(themes.length, 6);
    for (const [count, theme] of themes.entries()) {
      await page.evaluate((hash) => location.assign(hash), theme);
      await follow(page, 'Puzzle 1');
      const moves = await watchAnswer(page);
      assert.equal((await solvedIds(page)).length, count, 'watching solves nothing');
      await button(page, 'Again').click();
      await solve(page, moves);
      await assertFitsScreen(page);
      await page.waitForFunction(
        (id) => localStorage['nefes.puzzles']?.includes(id),
        page.url().split('/').at(-1),
      );
    }
    await page.reload();
    await follow(page, 'Back');
    await page.getByRole('link', { name: 'Puzzle 1, solved' }).waitFor();
    await assertAccessible(page);
    await follow(page, 'Back');
    await shows(page, /^6 of \d+ solved/);
  });

  test('a wrong move is refuted and taken back, and a puzzle can be skipped', async (t) => {
    const page = await open(t, { path: '/puzzles/escape', colorScheme: 'dark' });
    await follow(page, 'Next puzzle');
    await shows(page, 'Save your stones');
    const [black, marked] = [
      await pointsThatAre(page, 'black'),
      await pointsThatAre(page, 'black, marked'),
    ];
    await cell(page, marked[0] ?? '').click();
    await shows(page, 'already');

    // A corner far from the marked stones saves nothing.
    const empty = await pointsThatAre(page, 'empty');
    const corners = (marked[0] ?? '') < 'E' ? ['J1', 'J9'] : ['A1', 'A9'];
    await cell(page, corners.find((corner) => empty.includes(corner)) ?? '').click();
    await shows(page, 'White catches your stones');
    await cell(page, marked[0] ?? '', 'empty, captured')
      .or(cell(page, marked[0] ?? '', 'white'))
      .waitFor();
    await assertAccessible(page);
    await button(page, 'Try again').click();
    await shows(page, 'Save your stones');
    assert.deepEqual(await pointsThatAre(page, 'black'), black);

    await follow(page, 'Skip');
    await shows(page, /2 of \d+/);
    assert.deepEqual(await solvedIds(page), []);
    await page.evaluate(() => location.assign('#/puzzle/unknown'));
    await page.getByRole('link', { name: 'Home' }).waitFor();
  });
});
