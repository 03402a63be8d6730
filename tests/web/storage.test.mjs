// Nothing is lost to a reload or a second tab, and bad storage leaves a working page.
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
import { fillStorage } from './support/records.mjs';
import { useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

const GAME = inGame({ moves: 'E5 C3' });
const RECORD = GAME.saved['game.test'];

/**
 * @param {Page} page
 * @param {string} text
 */
const warns = (page, text) => page.getByRole('alert').getByText(text).waitFor();

/**
 * @param {Page} page
 * @param {string} key
 */
const kept = (page, key) => page.evaluate((name) => localStorage.getItem(`nefes.${name}`), key);

/** @param {Page} page */
async function assertPlayable(page) {
  await button(page, /^On this device/).click();
  await click(page, 'E5 C3');
  await cell(page, 'C3', 'white').waitFor();
}

describe('saved data', () => {
  const open = useSite();

  it('survives a closed tab, even on the computer’s turn', async (t) => {
    const first = await open(t, {
      path: '/new/medium',
      prepare: (opened) => opened.route('**/network-*', () => undefined),
    });
    await click(first, 'E5');
    await cell(first, 'E5', 'black').waitFor();
    const [home = ''] = first.url().split('#');
    const page = await first.context().newPage();
    await first.close();
    await page.goto(home);
    await page.getByRole('link', { name: /^Continue your game/ }).click();
    await movesReach(page, 2);
    await page.reload();
    await cell(page, 'E5', 'black').waitFor();
    assert.equal((await pointsThatAre(page, 'white')).length, 1);
  });

  it('keeps a finished game with its version, dates and outcome', async (t) => {
    const page = await open(t, inGame({ moves: 'A2 A1', rules: { firstCapture: true } }));
    await click(page, 'B1');
    await button(page, 'Play again').click();
    await cell(page, 'B1', 'empty').waitFor();
    const { version, data } = JSON.parse((await kept(page, 'game.test')) ?? '');
    assert.equal(version, 1);
    assert.deepEqual(data.moves, [63, 72, 73]);
    assert.deepEqual(data.outcome, { reason: 'capture', winner: 'black', margin: 0 });
    assert.ok(data.updated > data.created);
  });

  it('is shared by two tabs on one game, and kept apart for two games', async (t) => {
    const page = await open(t, GAME);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await click(other, 'G7');
    await cell(page, 'G7', 'black').waitFor();
    await click(page, 'C7');
    await cell(other, 'C7', 'white').waitFor();
    await other.goto(page.url().replace('/play/test', '/new/friend'));
    await cell(other, 'C7', 'empty').waitFor();
    await click(other, 'A1');
    await click(page, 'G3');
    await movesReach(page, 5);
    assert.deepEqual((await savedGame(other)).moves, [72]);
  });

  it('is not overwritten by a tab that has missed a move', async (t) => {
    const page = await open(t, GAME);
    await cell(page, 'C3', 'white').waitFor();
    // A page hears nothing of its own writes, as a frozen tab hears nothing of others'.
    await page.evaluate(
      (data) => localStorage.setItem('nefes.game.test', JSON.stringify({ version: 1, data })),
      { ...RECORD, moves: [...RECORD.moves, 0] },
    );
    await click(page, 'G7');
    await cell(page, 'A9', 'black').waitFor();
    assert.deepEqual((await savedGame(page)).moves, [...RECORD.moves, 0]);
  });

  for (const [fault, saved] of Object.entries({
    'cut off': { 'game.test': '{"version":1,"data":{"id":"te' },
    'of the wrong shape': { 'game.test': { ...RECORD, moves: 'E5' } },
    'against the rules': { 'game.test': { ...RECORD, moves: [40, 40] } },
    'in the preferences': { preferences: 'null' },
    'in the options': { options: { colour: 'black', rules: { ...RECORD.rules, komi: 0.3 } } },
  }))
    it(`damaged (${fault}) is set aside with a message`, async (t) => {
      const page = await open(t, { saved });
      await warns(page, 'Some saved data was damaged');
      const [key = ''] = Object.keys(saved);
      assert.ok(await kept(page, `damaged.${key}`));
      assert.equal(await kept(page, key), null);
      await assertPlayable(page);
    });

  it('of a later version is left untouched', async (t) => {
    const later = '{"version":2,"data":{"sound":"loud"}}';
    const page = await open(t, { ...GAME, saved: { ...GAME.saved, preferences: later } });
    await warns(page, 'saved by a newer version');
    await page.getByRole('alert').getByRole('button', { name: 'Close' }).click();
    await button(page, 'Sound').click();
    assert.equal(await button(page, 'Sound').getAttribute('aria-pressed'), 'false');
    assert.equal(await kept(page, 'preferences'), later);
  });

  it('full gives a message, and saving resumes when there is room', async (t) => {
    const page = await open(t);
    await fillStorage(page);
    await assertPlayable(page);
    await warns(page, 'storage is full');
    await page.evaluate(() => localStorage.removeItem('filler'));
    await click(page, 'G7');
    assert.equal((await savedGame(page)).moves.length, 3);
  });

  it('forbidden gives a message', async (t) => {
    const forbid = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    const page = await open(t, { prepare: (opened) => opened.addInitScript(forbid) });
    await warns(page, 'does not allow saving');
    await assertPlayable(page);
  });

  it('that is not there is explained', async (t) => {
    await shows(await open(t, { path: '/play/unknown' }), 'This game is not here');
  });
});
