// Playing on the page's board and reading it, as people do. Names are English.

/** @typedef {import('playwright-core').Page} Page */

const COLUMNS = 'ABCDEFGHJKLMNOPQRST';

/**
 * @param {Page} page
 * @param {string} name Such as "E5".
 * @param {string} [state] The start of the rest of its name, such as "black".
 */
export const cell = (page, name, state = '') =>
  page.locator(`.board-cells [aria-label^="${name}, ${state}"]`);

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/**
 * Waits until the page shows the text; what only screen readers get does not count.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export const shows = (page, text) => page.locator('main').getByText(text).first().waitFor();

/**
 * Waits until screen readers have been told the text.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export const announces = (page, text) => page.getByRole('log').getByText(text).last().waitFor();

/**
 * Clicks each point in turn.
 * @param {Page} page
 * @param {string} names Such as "E5 C3".
 */
export async function click(page, names) {
  for (const name of names.split(' ')) await cell(page, name).click();
}

/**
 * The sorted names of the intersections whose description holds the word, such as "black".
 * @param {Page} page
 * @param {string} word
 */
export async function pointsThatAre(page, word) {
  const labels = await page
    .locator(`.board-cells [aria-label*=", ${word}"]`)
    .evaluateAll((cells) => cells.map((found) => found.getAttribute('aria-label') ?? ''));
  return labels.map((label) => label.slice(0, label.indexOf(','))).sort();
}

/**
 * @param {string} name
 * @param {number} size
 */
export function pointNamed(name, size = 9) {
  if (name === 'pass') return -1;
  return (size - Number(name.slice(1))) * size + COLUMNS.indexOf(name.charAt(0));
}

/**
 * Options for `open` that begin in a stored game.
 * @param {object} game
 * @param {string} [game.moves] Such as "E5 C3 pass".
 * @param {string[]} [game.drawn] Rows of X, O and dots to start from, with Black to move.
 * @param {string} [game.opponent]
 * @param {number} [game.rung]
 * @param {Record<string, unknown>} [game.rules] Those that differ from the defaults.
 */
export function inGame({ moves = '', drawn, opponent = 'friend', rung, rules = {} }) {
  const size = Number(rules.size ?? drawn?.length ?? 9);
  /** @type {Record<string, string>} */
  const colours = { X: 'black', O: 'white' };
  const stones = drawn && [...drawn.join('').replaceAll(' ', '')].map((c) => colours[c] ?? null);
  const usual = { komi: 5.5, handicap: 0, counting: 'area', agreeDead: false, firstCapture: false };
  const game = {
    id: 'test',
    created: Date.now(),
    updated: Date.now(),
    opponent,
    rung,
    you: opponent === 'friend' ? null : 'black',
    rules: { ...usual, size, ...rules },
    start: stones && { stones, toMove: 'black' },
    moves: moves.split(' ').flatMap((name) => (name ? pointNamed(name, size) : [])),
    outcome: null,
  };
  return { path: '/play/test', saved: { 'game.test': game } };
}

/**
 * The stored record of the game on screen.
 * @param {Page} page
 */
export function savedGame(page) {
  return page.evaluate(() => {
    const id = location.hash.split('/').at(-1);
    return JSON.parse(localStorage.getItem(`nefes.game.${id}`) ?? 'null')?.data;
  });
}

/**
 * Waits until the stored game has at least this many moves.
 * @param {Page} page
 * @param {number} count
 */
export async function movesReach(page, count) {
  // Polled from here: the page's policy forbids the eval that waitForFunction needs.
  const deadline = Date.now() + 60_000;
  while ((await savedGame(page)).moves.length < count) {
    if (Date.now() > deadline) throw new Error(`the game never reached move ${count}`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/**
 * The rows of the result's sum, each as its cells joined by spaces.
 * @param {Page} page
 */
export async function scoreRows(page) {
  await page.locator('.score').waitFor();
  const rows = await page.locator('.score tr').allInnerTexts();
  return rows.map((row) => row.trim().replace(/\s+/g, ' '));
}
