// The review screen: after a game, for a record, and through a link.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import {
  announces,
  button,
  cell,
  click,
  inGame,
  movesReach,
  pointsThatAre,
  savedGame,
  shows,
} from './support/board.mjs';
import { assertAccessible, assertFitsScreen, assertWhole } from './support/checks.mjs';
import { SETTLED } from './support/positions.mjs';
import { downloaded, inRecord } from './support/records.mjs';
import { PHONE, useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** Black leaves four stones in atari, though E3 would save them, and loses them. */
function blunderedGame() {
  const drawn = [
    '. . . . . . . . .',
    '. . . . O . . . .',
    '. . . O X O . . .',
    '. . . O X O . . .',
    '. . . O X O . . .',
    '. . . O X O . . .',
    '. . X . . . X . .',
    '. . X X X X X . .',
    '. . . . . . . . .',
  ];
  const { path, saved } = inGame({ drawn, moves: 'A1 E3', opponent: 'easy', rung: 2 });
  const forfeit = { loser: 'black', reason: 'resignation' };
  return { path, saved: { 'game.test': { ...saved['game.test'], forfeit } } };
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
const standsAt = (page, text) => page.getByRole('heading', { name: text, exact: true }).waitFor();

describe('the review', () => {
  const open = useSite();

  test('one tap leads to the key moment, its reason and a second try', async (t) => {
    const page = await open(t, { ...PHONE, ...blunderedGame() });
    await page.getByRole('link', { name: 'Review' }).tap();
    await standsAt(page, 'White wins (by resignation)');
    await button(page, 'See the first key moment').tap();
    await standsAt(page, '1. A1');
    await page.locator('.review-graph-progress').waitFor({ state: 'detached' });
    await shows(page, /Your 4 stones at E\d are still in atari.* Better: E3\./);
    await announces(page, /Move 1: Black A1\. (Mistake|Blunder), [\d.]+ points lost/);
    assert.deepEqual(await pointsThatAre(page, 'the better move'), ['E3']);
    await assertFitsScreen(page);
    await assertAccessible(page);

    await button(page, 'Show territory').tap();
    await cell(page, 'F1', 'empty, Black’s territory').waitFor();
    await button(page, 'Better move').tap();
    await cell(page, 'E3', 'empty, move 1 of the line').waitFor();
    await cell(page, 'A1', 'empty').waitFor();

    await button(page, 'What the marks mean').tap();
    assert.match(await page.getByRole('row', { name: /Mistake/ }).innerText(), /3–8/);
    assert.match(
      await page.getByRole('row', { name: /Average/ }).innerText(),
      /move\s+([3-9]|\d\d)/,
    );
    await assertAccessible(page);
    await button(page, 'Close').tap();

    await button(page, 'Try again from here').tap();
    await standsAt(page, 'Easy');
    const { you, moves } = await savedGame(page);
    assert.deepEqual({ you, moves }, { you: 'black', moves: [] });
    await cell(page, 'A1', 'empty').waitFor();
    await cell(page, 'E6', 'black').waitFor();
    await page.goBack();
    await standsAt(page, '1. A1');
  });

  test('keys, buttons and the graph step through moves, comments and variations', async (t) => {
    const text = `(;SZ[7]KM[6.5]RU[Japanese]C[<b>Hello</b>];B[dd]TR[dd]LB[aa:x]
      (;W[cc]C[Main];B[ce];W[ee])(;W[ec]C[Other];B[cc]))`;
    const page = await open(t, inRecord(text));
    await shows(page, '<b>Hello</b>');
    await page.keyboard.press('ArrowRight');
    await cell(page, 'A7', 'empty, x').waitFor();
    await cell(page, 'E5', 'empty, variation B').waitFor();
    await button(page, 'Next move').click();
    await shows(page, 'Main');
    await page.keyboard.press('ArrowDown');
    await shows(page, 'Other');
    await page.keyboard.press('End');
    await standsAt(page, '3. C5');
    await page.locator('.review-card-aside .review-grade').waitFor();
    await page.keyboard.press('Escape');
    await standsAt(page, '1. D4');

    const graph = page.getByRole('slider');
    await page.locator('[data-known="5"]').waitFor();
    const { width = 0 } = (await graph.boundingBox()) ?? {};
    await graph.click({ position: { x: width - 5, y: 20 } });
    await standsAt(page, '4. E3');
    assert.equal(await graph.getAttribute('aria-valuenow'), '4');
    await graph.press('ArrowDown');
    await standsAt(page, '3. C3');
    await button(page, 'To the start').click();
    await standsAt(page, 'Start');
    await assertAccessible(page);
  });

  test('the review of a large board says that it is rough', async (t) => {
    await shows(await open(t, inRecord('(;SZ[14]KM[6.5])')), 'This review is rough');
  });

  test('every variation can be reached by mouse, and the keys step on after a click', async (t) => {
    const text = '(;SZ[13];B[dd](;W[jj];B[jd])(;W[dj];B[jj])(;W[jj];B[dj]))';
    const page = await open(t, inRecord(text));
    await shows(page, 'The record gives no komi');
    assert.equal(await page.getByText('This review is rough').count(), 0);
    await page.keyboard.press('ArrowRight');
    await cell(page, 'D4', 'empty, variation B').click();
    await page.keyboard.press('ArrowRight');
    await standsAt(page, '3. K4');
    await page.keyboard.press('Escape');
    await button(page, 'Variation C').click();
    await page.keyboard.press('ArrowRight');
    await standsAt(page, '3. D4');
  });

  test('a variation keeps its letter on the point of the better move', async (t) => {
    const setUp = 'AB[ec:ef][cg][gg][ch:gh]AW[eb][dc:df][fc:ff]';
    const page = await open(t, inRecord(`(;SZ[9]${setUp};B[ai](;W[bb])(;W[eg]))`));
    await page.keyboard.press('ArrowRight');
    await cell(page, 'E3', 'empty, variation B, the better move').waitFor();
  });

  test('free play makes variations, which are judged and downloaded', async (t) => {
    const page = await open(t, inRecord('(;SZ[7]KM[7]ZZ[kept];B[dd];W[cc])'));
    await page.keyboard.press('ArrowRight');
    await cell(page, 'D4', 'black').click();
    await shows(page, 'There is already a stone there.');
    await cell(page, 'A1').click();
    await cell(page, 'A1', 'white, last move, ').waitFor();
    await shows(page, /Better: /);
    await button(page, 'Back to the game').click();
    await button(page, 'To the end').click();
    await cell(page, 'E3').click();
    await standsAt(page, '3. E3');
    await button(page, 'This game').click();
    const text = await downloaded(page, 'Download SGF');
    assert.match(
      text.replaceAll('\n', ''),
      /ZZ\[kept\];B\[dd\]\(;W\[cc\]\)\(;W\[ag\]\)\(;W\[cc\];B\[ee\]\)/,
    );
  });

  test('variations outlast a reload and Back, until they are deleted', async (t) => {
    const page = await open(t, inRecord('(;SZ[7];B[dd](;W[cc])(;AW[aa];B[bb]))'));
    const file = async () => {
      await button(page, 'This game').click();
      const text = await downloaded(page, 'Download SGF');
      await button(page, 'Close').click();
      return text.replaceAll('\n', '');
    };
    const original = await file();
    await page.keyboard.press('End');
    await click(page, 'E3 F2');
    await page.keyboard.press('Home');
    await click(page, 'G7 D4');
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await button(page, 'Variation B').click();
    await page.keyboard.press('End');
    await click(page, 'G1');
    const tried = await file();
    for (const line of [';B[ee];W[ff])', '(;B[ga];W[dd])', ';B[bb];W[gg])'])
      assert.ok(tried.includes(line), tried);

    await page.reload();
    await standsAt(page, '3. G1');
    assert.equal(await file(), tried);
    await page.getByRole('link', { name: 'Back' }).click();
    await standsAt(page, 'My games');
    await page.goBack();
    await standsAt(page, '3. G1');
    assert.equal(await file(), tried);

    await button(page, 'This game').click();
    await button(page, 'Delete your variations').click();
    await button(page, 'Delete').click();
    assert.equal(await file(), original);
    await page.reload();
    assert.equal(await file(), original);
  });

  test('a second try keeps its opponent, and leaves the rating and "Continue" alone', async (t) => {
    const game = inGame({ drawn: SETTLED, moves: 'J1 A1', opponent: 'adaptive', rung: 3 });
    const page = await open(t, { path: '/review/test', saved: game.saved });
    await button(page, 'To the start').click();
    await button(page, 'Play on from here').click();
    await standsAt(page, /Rascal/);
    await click(page, 'J9');
    await movesReach(page, 2);
    await page.getByRole('link', { name: 'Back' }).click();
    const real = page.getByRole('link', { name: /^Continue your game/ });
    assert.equal(await real.getAttribute('href'), '#/play/test');
    await page.getByRole('link', { name: /^Continue your second try/ }).click();
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await shows(page, 'a second try leaves your rating as it is');
    assert.equal(await page.evaluate(() => localStorage.getItem('nefes.rating')), null);
  });

  test('long names and a long comment can be read on a small phone', async (t) => {
    const names = 'PB[Ləman Məmmədova]BR[12k]PW[Александр Петров]WR[3d]';
    const comment = 'Black must answer on the side, or the corner dies. '.repeat(7);
    const page = await open(t, { ...PHONE, ...inRecord(`(;SZ[9]${names};B[dd]C[${comment}])`) });
    await button(page, 'Next move').tap();
    await button(page, 'More room for the text').tap();
    for (const part of ['.review-text', '.top-bar small']) await assertWhole(page.locator(part));
    await assertFitsScreen(page);
    await assertAccessible(page);
    await button(page, 'More room for the text').tap();
    await page.getByRole('slider').waitFor();
  });

  test('a link shows the game in a browser that has never seen it', async (t) => {
    const sender = await open(t, { ...blunderedGame(), path: '/review/test' });
    const stones = await pointsThatAre(sender, 'white');
    await button(sender, 'This game').click();
    await button(sender, 'Share a link').click();
    await shows(sender, 'Comments, marks and variations are not in it');
    await button(sender, 'Copy').click();
    await button(sender, 'Copied').waitFor();
    const path = new URL(await sender.getByRole('textbox').inputValue()).hash.slice(1);
    assert.match(path, /^\/shared\/1\.[\w-]+$/);

    const friend = await open(t, { path });
    await shows(friend, 'Black – Nəfəs (Easy)');
    await standsAt(friend, 'White wins (by resignation)');
    assert.deepEqual(await pointsThatAre(friend, 'white'), stones);
    assert.equal(await friend.evaluate(() => localStorage.length), 0);
    for (const [broken, text] of [
      [path.slice(0, -4), 'Warnings: 1'],
      ['/shared/2.abc', 'made by a newer version'],
      ['/shared/abc', 'The link is damaged'],
      ['/review/none', 'not saved in this browser'],
    ]) {
      await friend.goto(friend.url().replace(/#.*/, `#${broken}`));
      await shows(friend, text ?? '');
    }
  });

  for (const locale of ['az', 'tr', 'ru']) {
    test(`a key moment fits a small phone in ${locale}`, async (t) => {
      const device = { ...PHONE, locale, colorScheme: /** @type {const} */ ('dark') };
      const page = await open(t, { ...device, ...blunderedGame(), path: '/review/test' });
      await page.locator('.review-moment').tap();
      await page.locator('.review-actions .button').nth(2).waitFor();
      await assertFitsScreen(page);
      if (locale === 'az') await assertAccessible(page);
    });
  }
});
