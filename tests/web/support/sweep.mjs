// Finds every button of a screen, and of whatever those bring up on it, and double-taps each.
import assert from 'node:assert/strict';
import { doubleTap, stopClock } from './fingers.mjs';

/**
 * @typedef {import('playwright-core').Page} Page
 * @typedef {{ hash: string, saved: Record<string, string> }} Start `saved` is all of the storage.
 */

const GAPS = [120, 200, 300];
/** As many as a review has key moments, which change as its analysis deepens. */
const MOST_MISSED = 3;

/** Runs in the page. Notes whatever a press reaches, in the document's `data-pressed`. */
function notePresses() {
  const note = (/** @type {string} */ selector) => (/** @type {Event} */ event) => {
    const target = /** @type {Element} */ (event.target);
    const control = target.matches('dialog') ? target : target.closest(selector);
    if (control && event.isTrusted)
      document.documentElement.dataset.pressed += `<${control.ariaLabel ?? control.textContent}>`;
  };
  // A press on a label ends as a click on its input.
  addEventListener('click', note('button:not([data-point]), a, input, summary'), true);
  addEventListener('touchstart', note('.board-surface, [role="slider"]'), true);
}

/**
 * Runs in the page. Names the buttons within reach, and gives the middle of the one wanted.
 * Buttons that differ only in their figures and points have one name.
 * @param {string} wanted
 */
function findButtons(wanted) {
  const dialog = document.querySelector('dialog[open]');
  const all = (dialog ?? document).querySelectorAll(
    ':is(button, a, summary, label:not(:has(select, textarea, .text-input)))' +
      ':not([data-point], [aria-disabled], [data-repeats] *)',
  );
  const buttons = [...all].filter((found) => found.checkVisibility());
  const title = dialog ? `${dialog.querySelector('h2')?.textContent}: ` : '';
  const names = buttons.map((found) =>
    `${title}${found.ariaLabel ?? found.textContent}`.replace(/[A-T+−]?\d+(\.\d+)?/g, '#'),
  );
  const chosen = buttons[names.indexOf(wanted)];
  chosen?.scrollIntoView({ block: 'center' });
  const box = chosen?.matches('[data-held]') ? undefined : chosen?.getBoundingClientRect();
  const spot = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const { dataset, lang } = document.documentElement;
  dataset.pressed = '';
  return { names, spot, lang, hash: location.hash };
}

/** Runs in the page. @param {string} hash */
async function goTo(hash) {
  location.hash = hash;
  await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
}

/** Runs in the page. @param {Start['saved']} saved */
function restore(saved) {
  localStorage.clear();
  Object.assign(localStorage, saved);
  dispatchEvent(new StorageEvent('storage'));
}

/**
 * Fails if a double tap presses two things, or if a button of `musts` was not pressed.
 * @param {Page} page With a clock that can be stopped.
 * @param {object} plan
 * @param {string[]} plan.musts The first is on the screen at its start.
 * @param {Set<string>} plan.done The buttons that other screens have shown.
 * @param {() => Promise<Start>} [plan.begin] Unless it is the page as it stands.
 * @returns {Promise<{ tapped: string[], missed: string[] }>}
 */
export async function doubleTapEverything(page, { musts, done, begin }) {
  const found = await page.evaluate(() => ({ hash: location.hash, saved: { ...localStorage } }));
  /** @type {Start} */
  let start = found;

  async function arrival() {
    while ((await page.locator('.loading').count()) > 0) await page.clock.runFor(1);
  }

  /** One that depends on the computer's analysis may not come again. @param {string} name */
  async function spotOf(name) {
    const deadline = Date.now() + (musts.includes(name) ? 60_000 : 3000);
    do {
      await page.clock.runFor(500);
      const { spot } = await page.evaluate(findButtons, name);
      if (spot) return spot;
    } while (Date.now() < deadline);
    return undefined;
  }

  /** @param {string[]} path Buttons to press from the start. The last is only looked for. */
  async function reach(path) {
    start = (await begin?.()) ?? found;
    await page.evaluate(goTo, '#/nowhere');
    await page.clock.runFor(50);
    await page.evaluate(restore, start.saved);
    await page.evaluate(goTo, start.hash);
    await page.clock.runFor(50);
    await arrival();
    for (const name of path.slice(0, -1)) {
      const spot = await spotOf(name);
      if (!spot) return undefined;
      await page.touchscreen.tap(spot.x, spot.y);
    }
    return spotOf(path.at(-1) ?? '');
  }

  /** @type {string[][]} */
  const paths = [];
  /** @param {string[]} path */
  async function noteButtons(path) {
    const { names, lang, hash } = await page.evaluate(findButtons, '');
    for (const name of hash === start.hash && lang === 'en' ? names : []) {
      const isOwed = musts.includes(name) && paths.every((known) => known.at(-1) !== name);
      if (isOwed || !done.has(name)) paths.push([...path, name]);
      done.add(name);
    }
  }

  /** A button that moves just then takes neither tap. @param {string[]} path @param {number} gap */
  async function pressesOnce(path, gap) {
    const spot = await reach(path);
    if (!spot) return false;
    await doubleTap(page, spot, gap, arrival);
    const pressed = (await page.locator('html').getAttribute('data-pressed')) ?? '';
    assert.match(pressed, /^(<[^<]*>)?$/, `${path.join(' → ')} pressed ${pressed}`);
    if (pressed) await noteButtons(path);
    return pressed !== '';
  }

  await page.evaluate(notePresses);
  await stopClock(page);
  assert.ok(await reach(musts.slice(0, 1)), `${musts[0]} never came`);
  await noteButtons([]);
  /** @type {{ tapped: string[], missed: string[] }} */
  const names = { tapped: [], missed: [] };
  for (const [index, path] of paths.entries()) {
    const gap = GAPS[index % GAPS.length] ?? 0;
    const isTapped = (await pressesOnce(path, gap)) || (await pressesOnce(path, gap));
    names[isTapped ? 'tapped' : 'missed'].push(path.at(-1) ?? '');
    assert.ok(names.missed.length <= MOST_MISSED, `never pressed: ${names.missed}`);
  }
  for (const name of musts) assert.ok(names.tapped.includes(name), `${name} in ${names.tapped}`);
  return names;
}
