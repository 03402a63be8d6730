// Files into and out of the page.
import { readFileSync } from 'node:fs';
import { button } from './board.mjs';

/** @typedef {import('playwright-core').Page} Page */

/**
 * Options for `open` that begin in the review of a record.
 * @param {string} text
 */
export function inRecord(text) {
  const record = { id: 'test', opened: 1, fileName: 'test.sgf', text };
  return { path: '/record/test', saved: { 'record.test': record } };
}

/**
 * Presses a button, and gives the text of the file that it downloads.
 * @param {Page} page
 * @param {string} name
 */
export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/**
 * Presses a button, and answers its question with these files.
 * @param {Page} page
 * @param {string} name
 * @param {Record<string, string | Buffer>} files By their names.
 */
export async function choose(page, name, files) {
  const [asked] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await asked.setFiles(
    Object.entries(files).map(([fileName, contents]) => ({
      name: fileName,
      mimeType: '',
      buffer: Buffer.from(contents),
    })),
  );
}

/**
 * Fills the browser's storage, under the key `filler`.
 * @param {Page} page
 * @param {number} room The characters to leave free.
 */
export function fillStorage(page, room = 0) {
  return page.evaluate((free) => {
    let filler = '';
    for (let size = 1 << 23; size >= 1; size >>= 1)
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    localStorage.setItem('filler', filler.slice(free));
  }, room);
}

/**
 * The data that `localStorage` holds under a key of ours.
 * @param {Page} page
 * @param {string} key
 */
export const storedUnder = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`nefes.${name}`) ?? 'null')?.data, key);

/**
 * @param {Page} page
 * @param {string} path Such as `/games`.
 */
export const goTo = (page, path) => page.evaluate((to) => location.assign(`#${to}`), path);
