// The puzzle screens. The collection may grow, so no puzzle is named here.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, cell, pointsThatAre, shows } from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';
import { answerOf, PUZZLES } from './support/puzzles.mjs';
import { goTo, storedUnder } from './support/records.mjs';
import { PHONE, useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

const DAY = 24 * 60 * 60;
const NOON = Date.UTC(2031, 3, 9, 12) / 1000;

/** @param {number} days Since the test's first. */
const onDay = (days) => ({
  timezoneId: 'Asia/Baku',
  prepare: (/** @type {Page} */ page) => page.clock.setSystemTime(1000 * (NOON + days * DAY)),
});

/** @param {Page} page */
async function shownPuzzle(page) {
  await page.waitForURL(/#\/puzzle\//);
  await shows(page, 'Black to play');
  const puzzle = PUZZLES.find(({ id }) => page.url().includes(`/${id}`));
  assert.ok(puzzle, page.url());
  return puzzle;
}

/** The core may show the last moves by itself. @param {Page} page */
async function solve(page) {
  for (const move of answerOf(await shownPuzzle(page))) {
    await cell(page, move).click();
    await page.locator('.board-live, .teacher-solved').first().waitFor();
    if (await page.locator('.teacher-solved').isVisible()) break;
  }
  await shows(page, /^Solved! \w/);
}

describe('puzzles', () => {
  const open = useSite();

  test('each theme gives a puzzle of its own, whose solution is named', async (t) => {
    const page = await open(t, { ...PHONE, path: '/puzzles' });
    await shows(page, 'Themes');
    await assertAccessible(page);
    const themes = [...new Set(PUZZLES.map(({ theme }) => theme))];
    for (const theme of themes) {
      await page.locator(`a[href="#/puzzles/${theme}"]`).click();
      assert.equal((await shownPuzzle(page)).theme, theme);
      await solve(page);
      await assertFitsScreen(page);
      await page.getByRole('link', { name: 'Back' }).click();
    }
    await page.reload();
    await shows(page, new RegExp(`^${themes.length} of [\\d,]+ solved`));
    await shows(page, 'Streak: 1 day');
    const rating = await page.getByText('Puzzle rating').innerText();
    assert.ok(Number(rating.match(/\d+/)) > 1000, rating);
  });

  test('a wrong move is refuted, and only the first outcome counts', async (t) => {
    const page = await open(t, { path: '/puzzles/escape', colorScheme: 'dark' });
    const { id } = await shownPuzzle(page);
    const black = await pointsThatAre(page, 'black');
    const [marked = ''] = await pointsThatAre(page, 'black, marked');
    await cell(page, marked).click();
    await shows(page, 'already');

    // A corner far from the marked stones saves nothing.
    const empty = await pointsThatAre(page, 'empty');
    const corners = marked < 'E' ? ['J1', 'J9'] : ['A1', 'A9'];
    await cell(page, corners.find((corner) => empty.includes(corner)) ?? '').click();
    await shows(page, 'White catches your stones');
    await cell(page, marked, 'empty, captured')
      .or(cell(page, marked, 'white'))
      .waitFor();
    await assertAccessible(page);
    await button(page, 'Try again').click();
    await shows(page, 'Save your stones');
    assert.deepEqual(await pointsThatAre(page, 'black'), black);
    await solve(page);
    const [attempt, ...others] = await storedUnder(page, 'attempts');
    assert.deepEqual([attempt[0], attempt[2], others], [id, 0, []]);
  });

  test('watching the answer solves nothing, and skipping costs nothing', async (t) => {
    const page = await open(t, { path: '/puzzles/next' });
    const first = await shownPuzzle(page);
    assert.ok(Math.abs(first.rating - 600) < 300, `${first.rating} for a newcomer`);
    await button(page, 'Skip').click();
    await page.waitForURL((url) => !url.hash.includes(first.id));
    await button(page, 'Show answer').click();
    await shows(page, 'That is the answer.');
    assert.equal((await storedUnder(page, 'attempts')).length, 1);
    assert.equal(await storedUnder(page, 'puzzles'), undefined);
    await goTo(page, '/puzzle/unknown');
    await page.getByRole('link', { name: 'Home' }).waitFor();
  });

  test("the day's puzzle is the same for everyone, and carries on a streak", async (t) => {
    const path = '/puzzles/daily';
    const { id } = await shownPuzzle(await open(t, { path, ...onDay(0) }));
    const saved = { attempts: [[PUZZLES.at(-1)?.id, NOON - DAY, 1, 2600]] };
    const page = await open(t, { path, saved, ...onDay(0) });
    assert.equal((await shownPuzzle(page)).id, id);
    await solve(page);
    await shows(page, 'Streak: 2 days');
    await goTo(page, '/puzzles');
    await shows(page, 'A new one comes tomorrow');
    assert.notEqual((await shownPuzzle(await open(t, { path, ...onDay(1) }))).id, id);
  });

  test('a failed puzzle is back the next day, and three days after that', async (t) => {
    const { id = '', rating } = PUZZLES[0] ?? {};
    const saved = { attempts: [[id, NOON, 0, rating]] };
    const page = await open(t, { path: '/puzzles', saved, ...onDay(0) });
    const repeat = page.getByRole('link', { name: 'Time to repeat' });
    /** @param {number} day */
    async function isDueOn(day) {
      await onDay(day).prepare(page);
      await page.reload();
      await shows(page, 'Themes');
      return repeat.isVisible();
    }
    assert.deepEqual([await isDueOn(0), await isDueOn(1)], [false, true]);
    await repeat.click();
    assert.equal((await shownPuzzle(page)).id, id);
    await solve(page);
    await button(page, 'Next puzzle').click();
    await shows(page, 'Themes');
    assert.deepEqual([await isDueOn(3), await isDueOn(4)], [false, true]);
  });
});
