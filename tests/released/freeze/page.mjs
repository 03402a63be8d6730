// Uses a release's page as a player does, and notes what it stored and showed.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSqlite, Server } from '../../server/support/server.mjs';
import { button, click, movesReach, shows } from '../../web/support/board.mjs';
import { choose, downloaded } from '../../web/support/records.mjs';
import { launchBrowser, visit } from '../../web/support/site.mjs';
import { goTo, stonesShown } from '../support.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {(says: string) => Promise<void>} Note Notes the screen, on which `says` is shown. */

const RECORD = `(;SZ[7]KM[6.5]PB[Ləman]PW[Иван]RE[W+R]AB[bb][bc]AW[ff]C[Bir şərh]
  ;B[dd](;W[de];B[ce];W[ee])(;W[cd]C[A variation]))`;

/** @param {Page} page */
async function resign(page) {
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}

/** @param {Page} page @param {string} path */
async function start(page, path) {
  await goTo(page, path);
  await page.waitForURL(/#\/play\//);
}

/** @param {Page} page */
async function pass(page) {
  await button(page, 'Pass').click();
  // The warning comes only where the ending is open.
  await button(page, 'Pass anyway')
    .click({ timeout: 5000 })
    .catch(() => {});
}

/** @param {Page} page @param {Note} note */
async function playGames(page, note) {
  await start(page, '/new/friend/capture');
  await click(page, 'A2 A1 B1');
  await note('Black wins');

  await start(page, '/new/easy');
  await click(page, 'E5');
  await movesReach(page, 2);
  await note('9×9');
  await button(page, 'Turn the coach off').click();

  await start(page, '/new/adaptive');
  await click(page, 'E5');
  await movesReach(page, 2);
  await resign(page);
  await note('by resignation');

  await start(page, '/new/friend');
  await click(page, 'E5 C3 G7');
  await pass(page);
  await pass(page);
  await note('by 4.5 points');

  await goTo(page, '/');
  await page.locator('.more summary').click();
  for (const label of ['13×13', 'Enclosed points only', 'Agree on dead stones'])
    await page.locator('.more-form').getByLabel(label).check();
  await page.locator('.stepper').first().getByRole('button').last().click();
  await start(page, '/new/friend');
  await click(page, 'G7 C3');
  await pass(page);
  await pass(page);
  await button(page, 'Black accepts').click();
  await note('As marked');

  await start(page, '/new/friend');
  await click(page, 'A2 G7 B1');
  await pass(page);
  await pass(page);
  await shows(page, 'As marked');
  await button(page, 'Play on').click();
  await click(page, 'G8 A1');
  await pass(page);
  await pass(page);
  await note('by 0.5 points');
}

/** @param {Page} page */
async function learn(page) {
  await goTo(page, '/lesson/capture');
  await click(page, 'D3');
  await button(page, 'Next').click();
  await shows(page, 'A group is captured all at once');
  await click(page, 'C3');
  await shows(page, 'Three stones in one move!');

  await goTo(page, '/puzzle/1fa5c9f0');
  await click(page, 'F4');
  await shows(page, 'Solved!');
}

/** The path in the link to the game under review. @param {Page} page */
async function shareLink(page) {
  await button(page, 'This game').click();
  await button(page, 'Share a link').click();
  return new URL(await page.getByRole('textbox').inputValue()).hash.slice(1);
}

/**
 * @param {string} folder It holds the database already.
 * @param {Record<string, any>} online What that holds.
 */
export async function freezePage(folder, online) {
  const database = newSqlite();
  copyFileSync(join(folder, 'games.db'), database);
  const [server, browser] = [await Server.start(['--db', database]), await launchBrowser()];
  const { page } = await visit(browser, server.url);
  page.setDefaultTimeout(20_000);
  /** @type {{path: string, says: string, black: string[], white: string[]}[]} */
  const screens = [];
  /** @type {Note} */
  async function note(says) {
    await shows(page, says);
    screens.push({ path: new URL(page.url()).hash.slice(1), says, ...(await stonesShown(page)) });
  }

  await playGames(page, note);
  await learn(page);
  await goTo(page, '/games');
  await choose(page, 'Open a file', { 'oyun.sgf': RECORD });
  await note('Bir şərh');
  const reviews = [screens[3], screens[6], screens[5]].map(({ path }) =>
    path.replace('play', 'review'),
  );
  await page.keyboard.press('Home');
  await button(page, 'Play on from here').click();
  await page.waitForURL(/#\/play\//);
  await note('7×7');
  await button(page, 'Sound').click();
  for (const [name, says] of Object.entries({ running: 'You asked', agreed: 'by 2 points' })) {
    const { state, tokens } = online[name];
    await goTo(page, `/online/${state.game}/seat/${tokens.black}`);
    await note(says);
  }

  await goTo(page, '/games');
  writeFileSync(join(folder, 'backup.json'), await downloaded(page, 'Export'));
  const entries = await page.evaluate(() => Object.entries(localStorage).sort());
  const stored = screens.splice(0);
  for (const [index, says] of ['by 4.5 points', 'by resignation', 'by 0.5 points'].entries()) {
    await goTo(page, reviews[index]);
    await goTo(page, await shareLink(page));
    await note(says);
  }
  await browser.close();
  await server.stop();
  return { storage: Object.fromEntries(entries), screens: stored, links: screens };
}
