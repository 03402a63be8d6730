// Games that 1.0.0's page could store, but that would not start so today.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  click,
  inGame,
  movesReach,
  savedGame,
  scoreRows,
  shows,
} from '../web/support/board.mjs';
import { choose } from '../web/support/records.mjs';
import { DESKTOP, useSite } from '../web/support/site.mjs';
import { goTo, stonesShown } from './support.mjs';

const open = useSite();
const DEVICE = { ...DESKTOP, isMobile: false, hasTouch: false };

/** Played on from a record. White's A5 has no liberties until White captures B5. */
const BREATHLESS = inGame({
  drawn: ['O X . . .', 'X O . . .', '. . . . .', '. . . . .', '. . . . .'],
  moves: 'E1',
  opponent: 'friend',
});

/** @param {import('playwright-core').Page} page */
async function playOnWithEveryStone(page) {
  await shows(page, 'White to play');
  assert.deepEqual((await stonesShown(page)).white.sort(), ['A5', 'B4']);
  await click(page, 'C5');
  await movesReach(page, 2);
  await page.reload();
  await shows(page, 'Black to play');
  const { black, white } = await stonesShown(page);
  assert.deepEqual([...black.sort(), ...white.sort()], ['A4', 'E1', 'A5', 'B4', 'C5']);
}

test('a game with a set-up stone without liberties opens whole', async (t) => {
  await playOnWithEveryStone(await open(t, { ...DEVICE, ...BREATHLESS }));
});

test('so does one in a backup', async (t) => {
  const games = [BREATHLESS.saved['game.test']];
  const file = { 'backup.json': JSON.stringify({ format: 'nefes-backup', version: 1, games }) };
  const page = await open(t, { ...DEVICE, path: '/games' });
  await choose(page, 'Import', file);
  await shows(page, 'New games: 1.');
  await goTo(page, BREATHLESS.path);
  await playOnWithEveryStone(page);
});

test('Capture Go keeps the komi that it was counted with, and the next game has none', async (t) => {
  const counted = inGame({ moves: 'E5 D4 pass pass', rules: { firstCapture: true } });
  const page = await open(t, { ...DEVICE, ...counted });
  assert.equal((await scoreRows(page))[2], 'White 0 1 5.5 6.5');
  await button(page, 'Play again').click();
  await shows(page, 'Black to play');
  const { komi, firstCapture } = (await savedGame(page)).rules;
  assert.deepEqual([komi, firstCapture], [0, true]);
});
