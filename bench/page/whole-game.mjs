// A whole game against the computer, in a browser that Playwright cannot drive.
import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { LAN_NAME, startServer } from '../../tests/web/support/site.mjs';

const PATIENCE_MS = 300_000;

/**
 * @typedef {object} Driver
 * @property {string} name
 * @property {(url: string) => Promise<unknown>} open
 * @property {(expression: string) => Promise<any>} evaluate For a plain value.
 * @property {(actions: object[]) => Promise<unknown>} perform WebDriver's input sources.
 * @property {() => Promise<string>} screenshot In base64.
 */

/** @param {Driver} driver @param {string} path An XPath. @returns {Promise<{ x: number, y: number }>} Its middle. */
async function find(driver, path) {
  const middle = `(() => {
    const box = document.evaluate(${JSON.stringify(path)}, document).iterateNext()?.getBoundingClientRect();
    return JSON.stringify(box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null);
  })()`;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(200)) {
    const found = JSON.parse(await driver.evaluate(middle));
    if (found) return found;
  }
  throw new Error(`the page never showed ${path}`);
}

/** @param {Driver} driver @param {string} path */
async function click(driver, path) {
  const move = {
    type: 'pointerMove',
    ...(await find(driver, `${path}[not(ancestor-or-self::*[@data-held])]`)),
  };
  const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  await driver.perform([{ type: 'pointer', id: 'mouse', actions: [move, ...presses] }]);
}

const WATCH_SOUND = `void (window.AudioContext = class extends AudioContext {
  constructor() { super(); window.sound = this; }
})`;

/**
 * Says whether sound started. Saves a picture if the command line names one.
 * @param {Driver} driver
 */
export async function playWholeGame(driver) {
  const server = await startServer();
  try {
    await driver.open(`${server.url.replace(LAN_NAME, '127.0.0.1')}?lang=en`);
    await driver.evaluate(WATCH_SOUND);
    await click(driver, '//button[strong="Medium"]');
    await click(driver, '//button[@aria-label="E5, empty"]');
    await find(driver, '//button[contains(@aria-label, "white, last move")]');
    await click(driver, '//button[.="Pass"]');
    await click(driver, '//button[.="Finish it for me"]');
    await find(driver, '//table[@class="score"]');
    const result = await driver.evaluate('document.querySelector(".result-sheet").innerText');
    const seconds = await driver.evaluate(
      'window.sound?.state === "running" ? sound.currentTime : 0',
    );
    console.log(`${driver.name}\n${result}\nSound has run for ${seconds.toFixed(1)} s`);
    const [picture] = process.argv.slice(2);
    if (picture) writeFileSync(picture, await driver.screenshot(), 'base64');
    return seconds > 0;
  } finally {
    await server.stop();
  }
}
