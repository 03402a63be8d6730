// My games: the list, SGF in and out, and the backup.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, cell, inGame, pointsThatAre, shows } from './support/board.mjs';
import { assertAccessible } from './support/checks.mjs';
import { choose, downloaded, fillStorage, inRecord } from './support/records.mjs';
import { PHONE, useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

/**
 * @param {string} id
 * @param {string} moves
 */
const game = (id, moves) => ({
  [`game.${id}`]: { ...inGame({ moves }).saved['game.test'], id, created: 1e12, updated: 1e12 },
});

/** Runs in the page. @returns {Promise<[string, string][]>} */
async function storedTexts() {
  /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const atHand = Object.entries(localStorage).map(([key, text]) => [key.slice(6), text]);
  const database = await answer(indexedDB.open('nefes'));
  const values = database.transaction('values').objectStore('values');
  const [keys, texts] = await Promise.all([answer(values.getAllKeys()), answer(values.getAll())]);
  return Object.entries({
    ...Object.fromEntries(keys.map((key, i) => [key, texts[i]])),
    ...Object.fromEntries(atHand),
  });
}

/**
 * What the player has in localStorage and IndexedDB, by key; not what can be made again.
 * @param {Page} page
 */
async function storedData(page) {
  const entries = await page.evaluate(storedTexts);
  const own = entries.filter(([key]) => !/^(online\.config|analysis|verdict)/.test(key));
  return Object.fromEntries(own.map(([key, text]) => [key, JSON.parse(text).data]));
}

/**
 * @param {Page} page
 * @param {string} text
 */
const alerts = (page, text) => page.getByRole('alert').getByText(text).waitFor();

describe('my games', () => {
  const open = useSite();

  test('a game is listed, downloaded and deleted', async (t) => {
    const outcome = { reason: 'count', winner: 'white', margin: 5.5 };
    const ended = { ...game('one', 'E5 C3 pass pass')['game.one'], outcome };
    const page = await open(t, { ...PHONE, saved: { 'game.one': ended } });
    await page.getByRole('link', { name: /My games/ }).tap();
    await shows(page, 'White wins (by 5.5 points)');
    await assertAccessible(page);
    await button(page, /More for/).tap();
    const text = (await downloaded(page, 'Download SGF')).replaceAll('\n', '');
    assert.match(text, /^\(;GM\[1\]FF\[4\]CA\[UTF-8\]SZ\[9\].*DT\[2001-09-0\d\]RE\[W\+5.5\]/);
    assert.match(text, /;B\[ee\];W\[cg\];B\[\];W\[\]\)$/);
    await button(page, 'Delete').tap();
    await button(page, 'Cancel').tap();
    assert.ok('game.one' in (await storedData(page)));
    await button(page, /More for/).tap();
    await button(page, 'Delete').tap();
    await page.getByRole('dialog', { name: 'Delete this game?' }).waitFor();
    await button(page, 'Delete').tap();
    await shows(page, 'Every game that you play is kept here.');
    assert.deepEqual(await storedData(page), {});
  });

  test('files open in the charset that they name, and a bad one names its place and cause', async (t) => {
    const page = await open(t, { path: '/games' });
    // In Shift-JIS the second byte of 表 is a backslash.
    const japanese = Buffer.from('(;CA[Shift_JIS]SZ[5]PB[\x95\x5c];B[cc])', 'latin1');
    await choose(page, 'Open a file', {
      'a.sgf': japanese,
      'b.sgf': Buffer.from('\ufeff(;SZ[5]PB[Ləman])', 'utf16le'),
      'c.sgf': Buffer.from('(;CA[windows-1251]SZ[5]PW[\xc8\xe2\xe0\xed])', 'latin1'),
      'list.txt': 'bread and milk',
    });
    await shows(page, '“list.txt” was not opened. Line 1, column 1. This is not an SGF record');
    for (const title of ['表 – White', 'Ləman – White', 'Black – Иван']) await shows(page, title);

    await choose(page, 'Open a file', { 'again.sgf': japanese });
    await button(page, 'Next move').click();
    await cell(page, 'C3', 'black').waitFor();
    assert.equal(await page.getByRole('alert').count(), 0);
    assert.equal(Object.keys(await storedData(page)).length, 3);
  });

  test('text that does not decode is flagged, and “Open as…” mends it later', async (t) => {
    const page = await open(t, { path: '/games' });
    const cyrillic = Buffer.from('(;SZ[5]KM[0]PW[\xc8\xe2\xe0\xed];B[cc])', 'latin1');
    await choose(page, 'Open a file', { 'old.sgf': cyrillic });
    await button(page, 'Warnings: 1').waitFor();
    await page.reload();
    await button(page, 'Warnings: 1').click();
    await shows(page, /not valid UTF-8.*Open as…/);
    await button(page, 'Open as…').click();
    await shows(page, 'Some text cannot be read in this encoding.');
    // A name that the browser's decoder did not know would throw.
    const names = await page.getByRole('option').allTextContents();
    assert.ok(names.includes('Shift_JIS'));
    for (const name of names) await page.getByLabel('Text encoding').selectOption(name);
    await page.getByLabel('Text encoding').selectOption('windows-1251');
    await shows(page, 'Иван');
    await assertAccessible(page);
    await button(page, 'Open').click();
    await shows(page, 'Black – Иван');
    assert.equal(await button(page, 'Warnings: 1').count(), 0);
    assert.equal(Object.keys(await storedData(page)).length, 1);
  });

  test('“Open as…” overrules CA, and opens what is otherwise refused', async (t) => {
    const page = await open(t, { path: '/games' });
    const unmarked = { 'wide.sgf': Buffer.from('(;CA[GBK]SZ[5]PB[Ləman])', 'utf16le') };
    await choose(page, 'Open a file', unmarked);
    await alerts(page, 'If it is text in UTF-16, use “Open as…”');
    await choose(page, 'Open as…', unmarked);
    await page.getByLabel('Text encoding').waitFor();
    assert.ok(await button(page, 'Open').isDisabled());
    await page.getByLabel('Text encoding').selectOption('UTF-16LE');
    await button(page, 'Open').click();
    await shows(page, 'Ləman – White');
  });

  test('a text that was stored is not decoded again, whatever its CA', async (t) => {
    const page = await open(t, inRecord('(;CA[Shift_JIS]SZ[5]KM[0]PB[表\ufffd];B[cc])'));
    await shows(page, '表\ufffd – White');
    assert.equal(await button(page, 'Warnings: 1').count(), 0);
  });

  test('a collection is dropped, and a record pasted', async (t) => {
    const page = await open(t);
    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(['(;SZ[5]PB[One]AB[aa])(;SZ[5]PB[Two]AB[ee])'], 'two.sgf'));
      return data;
    });
    await page.locator('main').dispatchEvent('drop', { dataTransfer });
    await page.getByRole('link', { name: /Two/ }).click();
    await cell(page, 'E1', 'black').waitFor();
    await button(page, 'Play on from here').waitFor();

    /** @param {string} text */
    const paste = (text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, text);
    await paste('hello');
    await alerts(page, 'The pasted text was not opened.');
    await button(page, 'Close').click();
    await cell(page, 'C3').click();
    await cell(page, 'C3', 'black').waitFor();
    await paste('(;SZ[5]AW[bb])');
    await cell(page, 'B4', 'white').waitFor();

    await page.getByRole('link', { name: 'Back' }).click();
    await button(page, 'Paste').click();
    await page.getByRole('textbox').fill('(;GM[3])');
    await button(page, 'Open').click();
    await alerts(page, 'it is not Go');
    await page.getByRole('textbox').fill(`(;SZ[5]AW[dd]C[${'long '.repeat(50_000)}])`);
    await button(page, 'Open').click();
    await cell(page, 'D2', 'white').waitFor();
    await page.getByRole('link', { name: 'Back' }).click();
    const kinds = Object.keys(await storedData(page)).map((key) => key.split('.')[0]);
    assert.deepEqual(kinds.sort(), ['record', 'record', 'record', 'variations']);
  });

  test('a forbidden move is played and flagged, in the reader’s language', async (t) => {
    const text = '(;SZ[5]KM[0]AW[ba][ab];B[aa];W[cc];B[d';
    const page = await open(t, { ...inRecord(text), locale: 'az' });
    await button(page, 'Xəbərdarlıq: 2').click();
    await shows(page, /Sətir 1, sütun \d+\. Yazı yarımçıqdır/);
    await button(page, 'Göstər').click();
    await page.locator('.review-note').getByText('Bu gediş intihardır').waitFor();
    await page.keyboard.press('End');
    await cell(page, 'C3', 'ağ').waitFor();
    assert.deepEqual(await pointsThatAre(page, 'ağ'), ['A4', 'B5', 'C3']);
  });

  test('importing a backup adds to what is there, and loses nothing', async (t) => {
    const there = await open(t, {
      path: '/games',
      saved: {
        ...game('new', 'A1'),
        ...game('ahead', 'E5 C3'),
        ...game('behind', 'E5'),
        ...game('forked', 'E5 G7'),
        ...inRecord('(;SZ[5])').saved,
        lessons: { done: ['a', 'b'] },
        ladder: { rung: 3, streak: 0 },
      },
    });
    const backup = JSON.parse(await downloaded(there, 'Export'));
    assert.deepEqual([backup.format, backup.version], ['nefes-backup', 1]);
    backup.games.push({ ...backup.games[0], id: 'illegal', moves: [0, 0] });
    backup.progress.puzzles = { done: [7] };

    const own = { puzzles: { done: ['p'] }, ladder: { rung: 5, streak: 1 } };
    const here = await open(t, {
      path: '/games',
      saved: {
        ...game('ahead', 'E5'),
        ...game('behind', 'E5 C3'),
        ...game('forked', 'E5 C3'),
        ...own,
        lessons: { done: ['c', 'a'] },
      },
    });
    await choose(here, 'Import', { 'b.json': JSON.stringify(backup) });
    await shows(here, 'New games: 4. Already here: 1. Damaged and left out: 2.');
    const merged = await storedData(here);
    const moves = ['new', 'ahead', 'behind', 'forked', 'forked-2'].map(
      (id) => merged[`game.${id}`].moves,
    );
    assert.deepEqual(moves, [[72], [40, 56], [40, 56], [40, 56], [40, 24]]);
    assert.equal(merged['game.new'].updated, 1e12);
    assert.deepEqual(merged.lessons.done, ['c', 'a', 'b']);
    assert.deepEqual({ puzzles: merged.puzzles, ladder: merged.ladder }, own);

    for (const [text, said] of [
      [JSON.stringify(backup), 'New games: 0. Already here: 5.'],
      [JSON.stringify({ ...backup, version: 2 }), 'made by a newer version'],
      [JSON.stringify(backup).slice(0, -9), 'Nothing was changed.'],
    ]) {
      await choose(here, 'Import', { 'b.json': text ?? '' });
      await shows(here, said ?? '');
      assert.deepEqual(await storedData(here), merged);
    }
  });

  test('an import into full storage counts what it kept, and can be repeated', async (t) => {
    const games = [...'abcdef'].flatMap((id) => Object.values(game(id, 'E5 C3')));
    const files = { 'b.json': JSON.stringify({ format: 'nefes-backup', version: 1, games }) };
    const page = await open(t, { path: '/games' });
    await shows(page, 'Every game that you play is kept here.');
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await fillStorage(page, Math.round(3.9 * JSON.stringify(games[0]).length));
    await choose(page, 'Import', files);
    await shows(page, 'New games: 3. Left out because the browser’s storage is full: 3.');
    assert.equal(await button(page, /More for/).count(), 3);
    await page.evaluate(() => localStorage.removeItem('filler'));
    await page.reload();
    await choose(page, 'Import', files);
    await shows(page, 'New games: 3. Already here: 3.');
    assert.equal(Object.keys(await storedData(page)).length, 6);
  });

  test('a backup holds a long record, and the variations', async (t) => {
    const lines = [{ game: 1, from: 1, steps: [{ branch: 1, point: 0 }] }];
    const there = await open(t, {
      path: '/games',
      saved: { ...game('one', 'E5 C3'), 'variations.game.one': lines },
    });
    await choose(there, 'Open a file', { 'long.sgf': `(;SZ[5]C[${'long '.repeat(50_000)}])` });
    await button(there, 'Next move').waitFor();
    await there.goBack();
    const backup = await downloaded(there, 'Export');

    const here = await open(t, { path: '/games', saved: game('one', 'A1') });
    await choose(here, 'Import', { 'b.json': backup });
    await shows(here, 'New games: 2.');
    await shows(here, 'long.sgf');
    assert.deepEqual((await storedData(here))['variations.game.one-2'], lines);
  });
});
