// Many games at once: zips, searching, reviews in the background, and a learner's whole year.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { KOREAN_GIB, zipOf } from '../formats/zip.mjs';
import { button, inGame, shows } from './support/board.mjs';
import { assertAccessible } from './support/checks.mjs';
import { PUZZLES } from './support/puzzles.mjs';
import { choose, downloaded, goTo, storedUnder } from './support/records.mjs';
import { useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** @template T @param {number} length @param {(index: number) => T} make */
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** One in 50 is Aysel's, who wins every other one of hers; one in 250 is on 7×7. @param {number} i */
const clubGame = (i) =>
  `(;SZ[${i % 250 === 1 ? 7 : 9}]PB[${i % 50 ? `Black ${i}` : 'Aysel'}]PW[White ${i}]` +
  `DT[${2020 + (i % 10)}-03-01]RE[${i % 100 ? 'W' : 'B'}+R];B[cc];W[aa];B[dd])`;

const playedGame = (/** @type {number} */ i) => ({
  ...inGame({ moves: 'E5 C3 G7 C7 G3 D4', opponent: 'easy', rung: 2 }).saved['game.test'],
  id: `game${i}`,
  updated: 1.9e12 + 3e7 * i,
  outcome: { reason: 'resignation', winner: i % 2 ? 'black' : 'white', margin: 0 },
});

/** @param {Page} page @param {number} count */
const lists = (page, count) =>
  page
    .getByRole('heading', {
      name: new RegExp(`^${String(count).replace(/(?=\d{3}$)/, ',?')} game`),
    })
    .waitFor();

describe('the library', () => {
  const open = useSite();

  it('takes a zip of 500 games once, searches them, and reviews those found', async (t) => {
    const page = await open(t, { path: '/games' });
    const games = Object.fromEntries(many(499, (i) => [`club/${i}.sgf`, clubGame(i)]));
    const zip = await zipOf({ ...games, 'k.gib': KOREAN_GIB, 'bad.sgf': 'no', 'a.txt': '' });
    await choose(page, 'Open a file', { 'club.zip': zip });
    await shows(page, 'New games: 500.');
    await shows(page, /bad\.sgf” was not opened\..* This is not an SGF record/);
    await choose(page, 'Open a file', { 'again.zip': zip });
    await shows(page, 'Already here: 500.');
    await page.reload();
    await lists(page, 500);

    await page.getByRole('searchbox').fill('검은');
    await lists(page, 1);
    await page.getByRole('searchbox').fill('aysel');
    await lists(page, 10);
    await button(page, 'Filters').click();
    await page.getByLabel('Result').selectOption('won');
    await lists(page, 5);
    await assertAccessible(page);
    await button(page, 'Show all').click();
    await page.getByLabel('From date').fill('2029-01-01');
    await lists(page, 49);
    await button(page, 'Show all').click();
    await page.getByLabel('Board').selectOption('7×7');
    await button(page, 'Review 2 games').click();
    await page.reload();
    await page.getByRole('searchbox').fill('White 251');
    await shows(page, /^Mistakes: Black \d, White \d/);
  });

  it('refuses a damaged zip, and says how to fetch a linked game', async (t) => {
    const page = await open(t, { path: '/games' });
    const zip = await zipOf({ 'a.sgf': clubGame(0) });
    await choose(page, 'Open a file', { 'cut.zip': zip.subarray(0, 60) });
    await page
      .getByText(/cut\.zip.*damaged/)
      .first()
      .waitFor();
    await button(page, 'Paste').click();
    await page.getByRole('dialog').getByRole('textbox').fill('https://online-go.com/game/123');
    await button(page, 'Open').click();
    await page.getByText('choose “Download SGF”').first().waitFor();
  });

  it('moves what localStorage held to IndexedDB, whole', async (t) => {
    const games = many(60, playedGame);
    const record = { id: 'old', opened: 1, fileName: 'old.sgf', text: clubGame(0) };
    const saved = Object.fromEntries(games.map((game) => [`game.${game.id}`, game]));
    const page = await open(t, { path: '/games', saved: { ...saved, 'record.old': record } });
    while (await storedUnder(page, 'game.game0')) await page.waitForTimeout(20);
    assert.equal(await storedUnder(page, 'record.old'), undefined);
    await page.reload();
    const backup = JSON.parse(await downloaded(page, 'Export'));
    backup.games.sort((/** @type {any} */ a, /** @type {any} */ b) => a.updated - b.updated);
    assert.deepEqual([backup.games, backup.records], [JSON.parse(JSON.stringify(games)), [record]]);
  });

  it("holds a learner's year and 10,000 games, and merges it with this device's", async (t) => {
    const progress = {
      rating: many(1000, (i) => [`game${i}`, 1.7e9 + 3e4 * i, i % 2 ? 'won' : 'lost', 6, 9, 3]),
      attempts: many(5000, (i) => {
        const { id, rating } = PUZZLES[(7 * i) % PUZZLES.length] ?? {};
        return [id, 1.7e9 + 6000 * i, i % 3 ? 1 : 0, rating];
      }),
      studies: { one: { updated: 1, sgf: '(;SZ[9]GN[Far away])', place: 0 } },
    };
    const records = many(9000, (i) => ({
      id: `r${i}`,
      opened: i,
      fileName: '',
      text: clubGame(i),
    }));
    const year = { format: 'nefes-backup', version: 1, games: many(1000, playedGame), records };
    const saved = { rating: [['here', 1.6e9, 'won', 2, 9, 3]] };
    const page = await open(t, { path: '/games', saved });
    await choose(page, 'Import', { 'year.json': JSON.stringify({ ...year, progress }) });
    await page
      .getByText(/New games: 10,?000\./)
      .first()
      .waitFor();
    await page.reload();
    await lists(page, 10_000);
    const backup = JSON.parse(await downloaded(page, 'Export'));
    assert.deepEqual([backup.games.length, backup.records.length], [1000, 9000]);
    assert.deepEqual(backup.progress.rating, [...saved.rating, ...progress.rating]);
    assert.deepEqual(backup.progress.attempts, progress.attempts);
    const characters = await page.evaluate(() => JSON.stringify(localStorage).length);
    assert.ok(characters < 500_000, `${characters} of about 5,000,000 in localStorage`);

    for (const [path, text] of /** @type {const} */ ([
      ['/', /^Your rating: 1[23]\d\d/],
      ['/rating', /^From 1,?001 games/],
      ['/puzzles', /puzzles are back$/],
      ['/studies', 'Far away'],
    ])) {
      await goTo(page, path);
      await shows(page, text);
    }
  });
});
