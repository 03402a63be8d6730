// The real program serving the page to a real Chromium, for browser tests.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */

/** Chromium maps this name to loopback. Like any name on a LAN, it is no secure context. */
export const LAN_NAME = 'nefes.test';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Starts `nefes serve` on a free port, with a data folder of its own. */
export async function startServer() {
  const home = mkdtempSync(join(tmpdir(), 'nefes-web-'));
  const child = spawn(process.env.NEFES_RELEASE ?? 'build/nefes', ['serve', '--port', '0'], {
    env: { ...process.env, HOME: home, XDG_DATA_HOME: home },
  });
  const exited = once(child, 'exit');
  /** @type {string} */
  const port = await new Promise((resolve, reject) => {
    let printed = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => {
        printed += chunk;
        const found = printed.match(/http:\/\/\S+:(\d+)\//)?.[1];
        if (found) resolve(found);
      });
    exited.then(() => reject(new Error(`the server stopped: ${printed}`)), reject);
  });
  return {
    url: `http://${LAN_NAME}:${port}/`,
    async stop() {
      child.kill();
      await exited;
      rmSync(home, { recursive: true });
    },
  };
}

/** Chromium without its own user interface, which costs more to open than the page does. */
const SHELL = '/usr/bin/chromium-headless-shell';

export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? (existsSync(SHELL) ? SHELL : '/usr/bin/chromium'),
    args: [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`, '--no-proxy-server'],
  });
}

/**
 * @typedef {object} Extras
 * @property {string} [path] The route to open, such as `/rules`.
 * @property {Record<string, unknown>} [saved] Data to store at version 1, by key; text goes in raw.
 * @property {boolean} [realTime] Keeps the computer's pause before a reply, which is otherwise cut.
 * @property {(page: Page) => Promise<unknown>} [prepare] Runs before the page loads.
 * @property {RegExp} [expectedErrors] Console errors that the test provokes.
 * @typedef {import('playwright-core').BrowserContextOptions & Extras} VisitOptions
 */

/**
 * Opens the page in a fresh browser profile. `errors` collects whatever the page complains of:
 * exceptions, missing strings and breaches of the Content-Security-Policy.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {VisitOptions} options
 */
export async function visit(browser, url, options = {}) {
  const { path = '/', saved = {}, realTime, prepare, expectedErrors, ...device } = options;
  const localStorage = Object.entries(saved).map(([key, data]) => ({
    name: `nefes.${key}`,
    value: typeof data === 'string' ? data : JSON.stringify({ version: 1, data }),
  }));
  const origins = [{ origin: new URL(url).origin, localStorage }];
  const context = await browser.newContext({
    ...DESKTOP,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    storageState: localStorage.length > 0 ? { cookies: [], origins } : undefined,
    ...device,
  });
  context.setDefaultTimeout(60_000);
  /** @type {string[]} */
  const errors = [];
  context.on('weberror', (failure) => errors.push(String(failure.error())));
  context.on('console', (message) => {
    const text = message.text();
    // Chromium remarks that it ignores the opener policy over plain http.
    if (message.type() !== 'error' || text.includes('Cross-Origin-Opener-Policy')) return;
    if (!expectedErrors?.test(text)) errors.push(text);
  });
  await context.addInitScript(fixSeeds);
  if (!realTime) await context.addInitScript(cutShortPauses);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(`${url}#${path}`);
  await page.locator('main').waitFor();
  return { page, errors };
}

/** The page draws a seed as one 32-bit number; ids and tokens stay random. */
function fixSeeds() {
  const draw = crypto.getRandomValues.bind(crypto);
  const seeded = (/** @type {Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>} */ array) =>
    array instanceof Uint32Array && array.length === 1 ? array.fill(1) : draw(array);
  Object.assign(crypto, { getRandomValues: seeded });
}

function cutShortPauses() {
  const wait = window.setTimeout;
  /** @type {(handler: TimerHandler, delay?: number) => number} */
  const hurried = (handler, delay = 0) => wait(handler, delay < 1000 ? Math.min(delay, 10) : delay);
  Object.assign(window, { setTimeout: hurried });
}

/**
 * Call inside `describe`. Gives `open(t, options)`, which returns a page, and fails the test `t` if
 * that page has complained by its end.
 */
export function useSite() {
  /** @type {Awaited<ReturnType<typeof startServer>>} */
  let server;
  /** @type {import('playwright-core').Browser} */
  let browser;
  before(async () => {
    server = await startServer();
    browser = await launchBrowser();
  });
  after(async () => {
    await browser?.close();
    await server?.stop();
  });
  /**
   * @param {{ after(hook: () => Promise<void>): void }} t
   * @param {VisitOptions} [options]
   */
  return async function open(t, options) {
    const { page, errors } = await visit(browser, server.url, options);
    t.after(async () => {
      await page.context().close();
      assert.deepEqual(errors, []);
    });
    return page;
  };
}
