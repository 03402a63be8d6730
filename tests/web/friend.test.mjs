// Two people on one device: whole games, the rules as the page shows them, and the options.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  announces,
  button,
  cell,
  click,
  inGame,
  pointsThatAre,
  savedGame,
  scoreRows,
  shows,
} from './support/board.mjs';
import { HANDS } from './support/hands.mjs';
import { KO, SETTLED } from './support/positions.mjs';
import { useSite } from './support/site.mjs';

/** Black walls off four columns and White three; White's stone in the corner is captured. */
const GAME = 'E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9 A2 A1 B1';

describe('two players on one device', () => {
  const open = useSite();

  for (const [name, { device, play, press }] of Object.entries(HANDS))
    it(`play a whole game by ${name}`, async (t) => {
      // Without the network every pass asks first, so the game is the same each time.
      const page = await open(t, {
        ...device,
        prepare: (opened) => opened.route('**/network-*', () => undefined),
      });
      await press(page, /^On this device/);
      for (const point of GAME.split(' ')) await play(page, point);
      await announces(page, 'Black: B1. 1 stone captured.');
      await shows(page, 'Captures: 1');
      for (const passer of ['White', 'Black']) {
        await press(page, 'Pass');
        await press(page, 'Pass anyway');
        await announces(page, `${passer} passed.`);
        if (passer === 'White') await shows(page, 'White passed. One more pass ends the game.');
      }
      await announces(page, 'Black wins (by 3.5 points)');
      assert.deepEqual(await scoreRows(page), [
        'Enclosed Stones Komi Total',
        'Black 34 11 0 45',
        'White 27 9 5.5 41.5',
      ]);
      assert.equal((await pointsThatAre(page, 'Black’s territory')).length, 34);
      await press(page, 'Play again');
      await cell(page, 'E5', 'empty').waitFor();
    });

  it('are told why a move is refused', async (t) => {
    const page = await open(t, inGame({ moves: KO }));
    await click(page, 'F5');
    await shows(page, 'Ko: that would repeat the position after move 7.');
    await click(page, 'D5');
    await shows(page, 'There is already a stone there.');
    await click(page, 'A2 J9 B1 A1');
    await announces(page, 'Suicide is not allowed');
    assert.equal((await savedGame(page)).moves.length, 11);
  });

  it('undo one move, captures included', async (t) => {
    const page = await open(t, inGame({ moves: KO }));
    await button(page, 'Undo').click();
    await announces(page, '1 move taken back.');
    assert.deepEqual(await pointsThatAre(page, 'black'), ['D5', 'E4', 'E6', 'F5']);
    await shows(page, 'White to play');
  });

  it('resign only after confirming', async (t) => {
    const page = await open(t, inGame({ moves: 'E5' }));
    await button(page, 'Resign').click();
    await page.keyboard.press('Escape');
    assert.equal((await savedGame(page)).outcome, null);
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await announces(page, 'Black wins (by resignation)');
  });

  it('count enclosed points alone when asked, and can draw', async (t) => {
    const rules = { counting: 'enclosed', komi: -3 };
    const page = await open(t, inGame({ drawn: SETTLED, moves: 'pass pass', rules }));
    assert.deepEqual(await scoreRows(page), [
      'Enclosed Komi Total',
      'Black 21 0 21',
      'White 18 −3 15',
    ]);
    const even = await open(
      t,
      inGame({ drawn: SETTLED, moves: 'pass pass', rules: { ...rules, komi: 3 } }),
    );
    await shows(even, 'A draw');
  });

  it('choose size, handicap, komi and counting under "more"', async (t) => {
    const page = await open(t);
    await page.getByText('More', { exact: true }).click();
    await page.getByLabel('13×13').check();
    await button(page, 'Handicap: more').click();
    await button(page, 'Komi: more').click();
    await page.getByLabel('Enclosed points only').check();
    await page.reload();
    await button(page, /^On this device/).click();
    await shows(page, '13×13 · handicap 2 · komi 1 · enclosed points only');
    await shows(page, 'White to play');
    assert.deepEqual(await pointsThatAre(page, 'black'), ['D4', 'K10']);
  });

  it('start a new game, and find the old one kept', async (t) => {
    const page = await open(t, inGame({ moves: 'E5' }));
    await button(page, 'New game').click();
    await button(page, 'Start').click();
    await cell(page, 'E5', 'empty').waitFor();
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByRole('link', { name: /^Continue your game/ }).click();
    await cell(page, 'E5', 'black').waitFor();
  });

  it('look back through the move list, and play on', async (t) => {
    const page = await open(t, inGame({ moves: 'E5 C3 G7' }));
    await page.getByRole('list', { name: 'Moves' }).getByRole('button', { name: /E5/ }).click();
    await cell(page, 'C3', 'empty').waitFor();
    await page.keyboard.press('ArrowRight');
    await cell(page, 'C3', 'white').waitFor();
    await click(page, 'A1');
    await cell(page, 'G7', 'black').waitFor();
    assert.equal((await savedGame(page)).moves.length, 3, 'the tap only ends the look back');
  });

  it('keep their board, stones and coordinates', async (t) => {
    const page = await open(t, inGame({ moves: 'E5' }));
    const look = () => page.locator('.board').screenshot();
    await cell(page, 'E5', 'black').waitFor();
    const looks = [await look()];
    for (const label of ['Walnut', 'Jade', 'Coordinates']) {
      await page.getByRole('link', { name: 'Back' }).click();
      await button(page, 'Settings').click();
      await page.getByLabel(label).click();
      await page.reload();
      await page.getByRole('link', { name: /^Continue your game/ }).click();
      await cell(page, 'E5', 'black').waitFor();
      looks.push(await look());
    }
    assert.equal(new Set(looks.map((picture) => picture.toString('base64'))).size, 4);
  });

  it('end Capture Go with the first capture', async (t) => {
    const page = await open(t);
    await button(page, /^Capture Go/).click();
    await button(page, 'Two players').click();
    await click(page, 'A2 A1 B1');
    await announces(page, 'Black wins (by the first capture)');
    await cell(page, 'A1', 'empty, captured').waitFor();
  });
});
