// The coach.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  cell,
  click,
  inGame,
  movesReach,
  pointsThatAre,
  savedGame,
  shows,
} from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';
import { IN_ATARI, ONE_DEAD_STONE, SETTLED } from './support/positions.mjs';
import { PHONE, useSite } from './support/site.mjs';

const EASY = { opponent: 'easy', rung: 2 };

/**
 * Asks for a hint and waits for it, after which the network is sure to be there.
 * @param {import('playwright-core').Page} page
 */
async function getHint(page) {
  await button(page, 'Hint').click();
  await shows(page, /^Try /);
}

describe('the coach', () => {
  const open = useSite();

  it('is on at Easy and off at Medium, and remembers being switched', async (t) => {
    const page = await open(t, { path: '/new/easy' });
    await button(page, 'Turn the coach off').click();
    await page.reload();
    await button(page, 'Turn the coach on').waitFor();
    const medium = await open(t, inGame({ moves: IN_ATARI, opponent: 'medium', rung: 5 }));
    assert.deepEqual(await pointsThatAre(medium, 'in atari'), []);
    await button(medium, 'Turn the coach on').click();
    await button(medium, 'Hint').waitFor();
  });

  it('marks groups in atari, and shows liberties on request', async (t) => {
    const page = await open(t, inGame({ moves: IN_ATARI, ...EASY }));
    await shows(page, 'Atari! Your group at E');
    assert.deepEqual(await pointsThatAre(page, 'in atari'), ['E4', 'E5']);
    await click(page, 'D5');
    await shows(page, 'This group has 4 liberties.');
    assert.deepEqual(await pointsThatAre(page, 'liberty of the group'), ['C4', 'C5', 'D3', 'D6']);
    await button(page, 'Liberties').click();
    await cell(page, 'E6', 'white, last move, 3 liberties').waitFor();
  });

  it('gives a hint with its reason', async (t) => {
    const page = await open(t, { ...PHONE, ...inGame({ moves: IN_ATARI, ...EASY }) });
    await getHint(page);
    await shows(page, /^Try E3\. This move saves your 2 stones/);
    assert.deepEqual(await pointsThatAre(page, 'suggested move'), ['E3']);
    await assertFitsScreen(page);
    await assertAccessible(page);
  });

  it('estimates territory', async (t) => {
    const page = await open(t, inGame({ drawn: SETTLED, ...EASY }));
    await button(page, 'Territory').click();
    await cell(page, 'J5', 'empty, Black’s territory').waitFor();
    await cell(page, 'A5', 'empty, White’s territory').waitFor();
    await button(page, 'Territory').click();
    assert.deepEqual(await pointsThatAre(page, 'Black’s territory'), []);
  });

  it('gives the lead under enclosed counting too', async (t) => {
    const rules = { counting: 'enclosed', komi: 25.5 };
    const page = await open(t, inGame({ moves: 'E5 C3', ...EASY, rules }));
    await button(page, 'Territory').click();
    await shows(page, /White leads by about (1\d|2[0-4]) points/);
  });

  it('offers to take back a costly move, and shows the punishment', async (t) => {
    const page = await open(t, inGame({ moves: IN_ATARI, ...EASY }));
    await getHint(page);
    await click(page, 'A9');
    await shows(page, /still in atari/);
    await button(page, 'Show me').click();
    await shows(page, /^White could punish it like this: E3.* Better: E3\.$/);
    await cell(page, 'E3', 'white, 1').waitFor();
    await cell(page, 'E5', 'empty').waitFor();
    assert.equal((await savedGame(page)).moves.length, 11, 'the computer waits');
    await button(page, 'Take back').click();
    await cell(page, 'A9', 'empty').waitFor();
    await cell(page, 'E5', 'black').waitFor();

    await click(page, 'A9');
    await button(page, 'Keep it').click();
    await movesReach(page, 12);
  });

  it('offers the take-back in a second tab too, and after a reload', async (t) => {
    const page = await open(t, inGame({ moves: IN_ATARI, ...EASY }));
    const other = await page.context().newPage();
    await other.goto(page.url());
    for (const tab of [other, page]) await getHint(tab);
    await click(page, 'A9');
    for (const tab of [other, page]) await button(tab, 'Take back').waitFor();
    await page.reload();
    await button(page, 'Keep it').click();
    await movesReach(other, 12);
  });

  it('keeps the keyboard’s focus when it is switched', async (t) => {
    const page = await open(t, inGame({ moves: 'E5 C3', ...EASY }));
    await button(page, 'Turn the coach off').focus();
    for (const name of ['Turn the coach on', 'Turn the coach off']) {
      await page.keyboard.press('Enter');
      assert.ok(await button(page, name).evaluate((found) => found === document.activeElement));
    }
  });

  it('shows liberties and territory together, and beside dead stones', async (t) => {
    const page = await open(t, inGame({ drawn: ONE_DEAD_STONE, moves: 'J1 A1', ...EASY }));
    await cell(page, 'H5', 'white, dead').waitFor();
    await button(page, 'Territory').click();
    await cell(page, 'J5', 'empty, Black’s territory').waitFor();
    await button(page, 'Liberties').click();
    await page.locator('.mark text').first().waitFor();
    await cell(page, 'H5').click();
    await cell(page, 'J5', 'empty, Black’s territory, liberty').waitFor();
    const places = (/** @type {string} */ selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getAttribute('transform')));
    const squares = await places('.territory rect');
    assert.ok(squares.length > 0);
    assert.deepEqual(
      (await places('.mark')).filter((at) => squares.includes(at)),
      [],
    );
  });

  it('lets a good move pass without a word', async (t) => {
    const page = await open(t, inGame({ moves: IN_ATARI, ...EASY }));
    await getHint(page);
    await click(page, 'E3');
    await movesReach(page, 12);
  });
});
