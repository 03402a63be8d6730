// The study board. tests/study checks the editing and the reading themselves.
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
import { downloaded, inRecord } from './support/records.mjs';
import { PHONE, useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** @param {string} sgf */
const inStudy = (sgf, place = 0) => ({
  path: '/study/test',
  saved: { 'study.test': { updated: 1, sgf, place } },
});

/** @param {Page} page */
async function sgfOf(page) {
  await button(page, 'This study').click();
  const text = await downloaded(page, 'SGF');
  await page.keyboard.press('Escape');
  return text.replaceAll('\n', '');
}

describe('the study board', () => {
  const open = useSite();

  it('keeps moves, variations, comments and marks through a reload and a link', async (t) => {
    const page = await open(t);
    await page.getByRole('link', { name: 'Study board' }).click();
    await click(page, 'E5 C3');
    await page.keyboard.press('ArrowLeft');
    await click(page, 'G7');
    await page.getByLabel('A comment on this move').fill('<b>Yaxşı</b> [x]');
    await button(page, 'Make main').click();
    await button(page, 'Marks').click();
    await click(page, 'E5');
    await button(page, 'Arrow').click();
    await click(page, 'A1 B2');
    await assertAccessible(page);
    await page.reload();
    await cell(page, 'G7', 'white').waitFor();
    const sgf = await sgfOf(page);
    assert.ok(sgf.endsWith(';B[ee](;W[gc]C[<b>Yaxşı</b> [x\\]]TR[ee]AR[ai:bh])(;W[cg]))'), sgf);

    await button(page, 'This study').click();
    await button(page, 'Link').click();
    const link = await page.getByLabel('Link to the game').inputValue();
    const friend = await open(t, { path: new URL(link).hash.slice(1) });
    assert.equal(await sgfOf(friend), sgf);
  });

  it('deletes and undoes, keeps what it does not know, and follows another tab', async (t) => {
    const page = await open(t, inStudy('(;SZ[9]ZZ[keep];B[ee]YY[1][2];W[cc];B[gg])', 2));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await cell(other, 'C7', 'white').waitFor();
    await button(page, 'Delete').click();
    await cell(other, 'C7', 'empty').waitFor();
    assert.match(await sgfOf(page), /ZZ\[keep\].*;B\[ee\]YY\[1\]\[2\]\)$/);
    await page.keyboard.press('Control+z');
    assert.match(await sgfOf(page), /YY\[1\]\[2\];W\[cc\];B\[gg\]\)$/);
  });

  it('sets up a position, and plays on from it as practice', async (t) => {
    const page = await open(t, { ...PHONE, path: '/study' });
    await button(page, 'Set up').click();
    await click(page, 'A2 B1');
    await button(page, 'White').click();
    await click(page, 'A1');
    await shows(page, 'Some stones have no liberties');
    await click(page, 'A1 G7');
    await assertFitsScreen(page);
    await button(page, 'Black to play').click();
    await button(page, 'Play from here').click();
    await button(page, 'Start').click();
    await page.waitForURL(/#\/play\//);
    await click(page, 'C7');
    await movesReach(page, 2);
    assert.deepEqual(await pointsThatAre(page, 'white'), ['C7', 'G7']);
    assert.equal((await savedGame(page)).secondTry, true);
  });

  it("prices the engine's moves and the study's own, and shows a line", async (t) => {
    const page = await open(t, inStudy('(;SZ[9];B[ee];W[aa])', 1));
    await button(page, 'Engine').click();
    await cell(page, 'A9', 'empty, ').waitFor();
    const blunder = await button(page, /^A9 /).innerText();
    assert.ok(Number(blunder.match(/[\d.]+$/)) > 3, blunder);
    await assertAccessible(page);
    await button(page, /^A9 /).focus();
    await page.locator('.board-cells [aria-label*="move 2"]').waitFor();
  });

  it('says whether a group can live, and how sure that is', async (t) => {
    const page = await open(t, inStudy('(;SZ[9]AW[ah:dh][di]AB[ag:eg][eh][ei])'));
    await button(page, 'Alive?').click();
    await click(page, 'B2');
    await shows(page, /^It depends on who moves\. This is proved/);
    await button(page, 'Black first').click();
    await shows(page, /^If Black moves first: It is dead/);
    await button(page, 'Add the line').click();
    assert.match(await sgfOf(page), /;B\[bi\]/);
  });

  it('draws numbered diagrams', async (t) => {
    const page = await open(t, inStudy('(;SZ[9];B[ee];W[cc];B[gg])', 3));
    await button(page, 'This study').click();
    await button(page, 'Diagram').click();
    const svg = await downloaded(page, 'SVG');
    assert.match(svg, /^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    assert.equal(svg.split('>3</text>').length, svg.split('>4</text>').length + 1);
    assert.match(await downloaded(page, 'PNG'), /^.PNG\r\n/);
  });

  it('is one tap from a game, a review and a puzzle', async (t) => {
    const starts = [
      inGame({ moves: 'E5 C3' }),
      inRecord('(;SZ[9]AB[ee]AW[cg];B[cc])'),
      { path: '/puzzles/daily' },
    ];
    for (const start of starts) {
      const page = await open(t, start);
      await page.locator('.board-cells [aria-label*=", white"]').first().waitFor();
      const white = await pointsThatAre(page, 'white');
      await button(page, 'Open on the study board').click();
      await button(page, 'Set up').waitFor();
      assert.deepEqual(await pointsThatAre(page, 'white'), white);
    }
  });
});
