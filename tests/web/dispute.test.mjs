// Counts that leave stones out: what they add up, and that refusing right marks gains nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useOnlineSite, WALLS } from './online-support.mjs';
import {
  button,
  click,
  inGame,
  movesReach,
  savedGame,
  scoreRows,
  shows,
} from './support/board.mjs';
import { DESKTOP } from './support/site.mjs';

const RULES = { counting: 'enclosed', agreeDead: true };
const ENDED = `${WALLS} pass B5 pass pass`;
const DEVICE = { ...DESKTOP, isMobile: false, hasTouch: false };

const site = useOnlineSite();

test('online, capturing the dead stone costs nothing', async (t) => {
  const { page, white, opponent, play } = await site.seated(t, RULES);
  await play(ENDED);
  await opponent('resume');
  await play('A5 pass C5 pass B4 pass B6 pass pass');
  assert.deepEqual(white.state.result, { reason: 'count', winner: 'black', margin: 3.5 });
  await shows(page, 'by 3.5 points');
  assert.deepEqual(await scoreRows(page), [
    'Enclosed Adjustment Komi Total',
    'Black 32 4 0 36',
    'White 27 0 5.5 32.5',
  ]);
  await shows(page, /^Adjustment: stones played after the disagreement/);
});

test('on one device too', async (t) => {
  const moves = `${WALLS} A5 B5 C5 pass B4 pass pass`;
  const page = await site.open(t, { ...DEVICE, ...inGame({ moves, rules: RULES }) });
  await shows(page, 'As marked: Black 33, White 32.5.');
  await button(page, 'Play on').click();
  await click(page, 'H5 B6');
  await movesReach(page, 27);
  // Both pass, without the page's warnings.
  await page.evaluate(() => {
    const game = JSON.parse(localStorage.getItem('nefes.game.test') ?? '');
    game.data.moves.push(-1, -1);
    localStorage.setItem('nefes.game.test', JSON.stringify(game));
  });
  await page.reload();
  await shows(page, /Black wins/);
  await page.locator('.score').getByText('32.5').first().waitFor();
});

const JAPANESE_SUM = ['Territory Prisoners Komi Total', 'Black 36 1 0 37', 'White 27 0 6.5 33.5'];

test('online, Japanese rules count territory and prisoners', async (t) => {
  const { page, white, opponent, play } = await site.seated(t, { ruleset: 'japanese' });
  await play(ENDED);
  await white.sees((state) => state.marking?.dead.includes('B5'));
  await opponent('accept-dead');
  await button(page, 'Accept').click();
  await shows(page, 'by 3.5 points');
  assert.deepEqual(await scoreRows(page), JAPANESE_SUM);
});

test('on one device, the form chooses them, with their komi', async (t) => {
  const page = await site.open(t, DEVICE);
  await page.getByText('More', { exact: true }).click();
  await page.getByLabel(/^Rules/).selectOption('japanese');
  await page.keyboard.press('Escape');
  await page.goto(new URL('#/new/friend', page.url()).href);
  await click(page, 'E1');
  const { rules } = await savedGame(page);
  const ended = await site.open(t, { ...DEVICE, ...inGame({ moves: ENDED, rules }) });
  await shows(ended, 'As marked: Black 37, White 33.5.');
});
