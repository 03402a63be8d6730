// The rating, the opponents, and learning from one's own mistakes.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { WALLS } from './online-support.mjs';
import { button, cell, click, inGame, pointNamed, savedGame, shows } from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';
import { IN_ATARI } from './support/positions.mjs';
import { goTo, storedUnder } from './support/records.mjs';
import { PHONE, useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** White has passed, so Black's pass wins. */
const nearlyWon = () => inGame({ moves: `${WALLS} A5 pass`, opponent: 'animal', rung: 3 });

/** @param {Page} page */
async function win(page) {
  await button(page, 'Pass').click();
  await shows(page, 'You win');
}

/** @param {Page} page */
async function resign(page) {
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}

describe('the rating', () => {
  const open = useSite();

  it('a win earns a badge and a rating, once, and suggests the next opponent', async (t) => {
    const page = await open(t, { ...PHONE, ...nearlyWon() });
    await win(page);
    await shows(page, 'New badge: Rascal');
    await assertFitsScreen(page);
    await assertAccessible(page);
    await page.reload();
    await page.getByRole('link', { name: /^Rating \d+\?/ }).click();
    await shows(page, 'From 1 game.');
    await shows(page, /about \d+ kyu/);
    assert.match(await page.locator('tbody').innerText(), /Rascal 840\s+1\s+0/);
    await assertAccessible(page);
    await goTo(page, '/');
    await shows(page, /^Your rating: \d+\?/);
    await button(page, /Next opponent: Patience/).click();
    await cell(page, 'E5').waitFor();
    assert.equal((await savedGame(page)).rung, 4);
  });

  it('a hint makes the game practice', async (t) => {
    const page = await open(t, inGame({ moves: 'E5 C3', opponent: 'animal', rung: 1 }));
    await button(page, 'Hint').click();
    await shows(page, 'Practice');
    await resign(page);
    await shows(page, 'after a hint or a take-back');
    assert.equal(await storedUnder(page, 'rating'), undefined);
  });

  it('leaving a lost game for a new one is a loss', async (t) => {
    const moves = 'A1 E5 A9 C3 J1 G7 J9 C7 A2 G3 A8 C5 J2 G5 J8 E3 B1 E7 B9 D4 H1 F6';
    const page = await open(t, inGame({ moves, opponent: 'medium', rung: 6 }));
    await click(page, 'H9');
    await page.locator('.move-list li').nth(23).waitFor();
    await goTo(page, '/opponents');
    await button(page, /Lightning/).click();
    await cell(page, 'E5', 'empty').waitFor();
    assert.equal((await savedGame(page)).rung, 15);
    await goTo(page, '/rating');
    await shows(page, 'From 1 game.');
    assert.match(await page.locator('tbody').innerText(), /Ginger 1270\s+0\s+1/);
  });

  it("starts from release 1.0.0's ladder, with the badges below it", async (t) => {
    const page = await open(t, { ...PHONE, saved: { ladder: { rung: 4, streak: 1 } } });
    await shows(page, 'Your rating: 970?');
    await page.getByRole('link', { name: 'All opponents' }).click();
    await shows(page, 'Badges: 3 of 15');
    assert.equal(await page.locator('.animal').count(), 15);
    await assertAccessible(page);
  });

  it('a costly move comes back as a puzzle, which only a better move solves', async (t) => {
    const moves = `${IN_ATARI} A1 E3`;
    const page = await open(t, inGame({ moves, opponent: 'medium', rung: 6 }));
    await resign(page);
    await page.getByRole('link', { name: /^Improve on/ }).waitFor();
    const { slips } = await storedUnder(page, 'mistakes');
    const own = slips.find((/** @type {any} */ { slip }) => slip.played === pointNamed('A1'));
    await goTo(page, '/mistakes');
    const puzzle = page.getByRole('link', { name: 'Move 11' });
    await puzzle.waitFor();
    await assertAccessible(page);
    await puzzle.click();
    await shows(page, /You played A1, which lost about \d+ points/);
    await click(page, 'J9');
    await button(page, 'Try again').click();
    await page.locator('.board-cells [data-point]').nth(own.slip.better).click();
    await shows(page, 'Much better!');
    await assertAccessible(page);
  });

  it('a fault of several games is named, and leads to its lesson', async (t) => {
    const games = [1, 2, 3].map((time) => ({ id: `g${time}`, time, faults: ['left_in_atari'] }));
    const page = await open(t, { path: '/mistakes', saved: { mistakes: { games, slips: [] } } });
    await shows(page, 'Overlooking atari on your stones');
    await shows(page, 'In 3 of your latest games');
    await page.getByRole('link', { name: 'Atari and escape' }).click();
    await shows(page, 'Lesson 4 of 15');
  });
});
