// The exported page, under a sub-path of a plain web host: installable, offline, and updated safely.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { button, cell, click, movesReach, shows } from './support/board.mjs';
import { launchBrowser, visit } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

const PATH = '/games/go/';
/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Serves `host.folder`, with nothing left in the browser's own cache; null drops every connection.
 * @param {string} folder
 */
async function startHost(folder) {
  const host = { folder: /** @type {string | null} */ (folder), url: '', stop: () => {} };
  const server = createServer(({ url = '', socket }, response) => {
    if (host.folder === null) return socket.destroy();
    const file = join(host.folder, url.slice(PATH.length) || 'index.html');
    if (!url.startsWith(PATH) || !existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' });
    return response.end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  host.url = `http://127.0.0.1:${port}${PATH}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

/**
 * @param {string} folder
 * @param {string} pattern
 */
function assetIn(folder, pattern) {
  const name = readdirSync(join(folder, 'assets')).find((file) => new RegExp(pattern).test(file));
  assert.ok(name);
  return join(folder, 'assets', name);
}

/**
 * Builds the page again around a core with one more (empty, custom) section.
 * @param {string} from
 * @param {string} folder
 */
function buildNextRelease(from, folder) {
  const cores = join(from, '..');
  const section = Buffer.from([0, 2, 1, 0x78]);
  for (const name of ['core', 'early']) {
    const bytes = readFileSync(assetIn(from, `^${name}-.*\\.wasm$`));
    writeFileSync(join(cores, `${name}.wasm`), Buffer.concat([bytes, section]));
  }
  const networks = ['network', 'large-boards'].map((name) => assetIn(from, `^${name}-.*\\.bin$`));
  execFileSync(process.execPath, ['web/tools/build.mjs', cores, ...networks, folder]);
}

/** @param {Page} page */
const entryOf = (page) => page.locator('script[type="module"]').getAttribute('src');

/**
 * Has the browser look for a new release, and gives the state in which its worker comes to rest.
 * @param {Page} page
 */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing')
      await new Promise((changed) => worker.addEventListener('statechange', changed));
    return worker?.state ?? 'redundant';
  });
}

describe('offline', () => {
  const work = mkdtempSync(join(tmpdir(), 'nefes-offline-'));
  const [first, next] = [join(work, 'first'), join(work, 'next')];
  /** @type {import('playwright-core').Browser} */
  let browser;
  before(async () => {
    execFileSync(process.env.NEFES_RELEASE ?? 'build/nefes', ['export', first]);
    buildNextRelease(first, next);
    browser = await launchBrowser();
  });
  after(async () => {
    await browser?.close();
    rmSync(work, { recursive: true });
  });

  /** @param {{ after(hook: () => Promise<void>): void }} t */
  async function visitOnce(t) {
    const host = await startHost(first);
    const expectedErrors = /Failed to load resource|integrity/;
    const { page, errors } = await visit(browser, host.url, { expectedErrors });
    t.after(async () => {
      await page.context().close();
      host.stop();
      assert.deepEqual(errors, []);
    });
    await shows(page, 'Ready to play offline');
    return { host, page };
  }

  it('after one visit, every screen, language and opponent works without a network', async (t) => {
    const { host, page } = await visitOnce(t);
    const session = await page.context().newCDPSession(page);
    const { errors, data = '{}' } = await session.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    const { display, icons } = JSON.parse(data);
    assert.equal(display, 'standalone');
    for (const { src } of icons) assert.ok(existsSync(join(first, src)), src);

    host.folder = null;
    await page.context().setOffline(true);
    await page.reload();
    for (const route of ['/rules', '/lessons', '/puzzles']) {
      await page
        .locator(`a[href^="#${route.slice(0, -1)}"]`)
        .first()
        .click();
      await page.getByRole('link', { name: 'Back' }).waitFor();
      await page.goBack();
    }
    await button(page, /^Medium/).click();
    await click(page, 'E5');
    await movesReach(page, 2);
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await page.getByRole('link', { name: 'Review' }).click();
    await page.getByRole('slider').waitFor();
    await page.goto(`${host.url}#/new/friend`);
    await click(page, 'E5');
    await button(page, 'Settings').click();
    await page.getByLabel('Türkçe').check();
    await shows(page, 'Sıra Beyazda');
    const config = await page.evaluate(() =>
      fetch('config.json').then(
        () => 'answered',
        () => 'failed',
      ),
    );
    assert.equal(config, 'failed', 'config.json is never cached');
  });

  it('a new release leaves an open game alone, and opens whole on the next visit', async (t) => {
    const { host, page } = await visitOnce(t);
    const old = await entryOf(page);
    await button(page, /^On this device/).click();
    await click(page, 'E5');
    host.folder = next;
    assert.equal(await update(page), 'installed');

    // The host no longer has the old release's lazy screens.
    await click(page, 'C3');
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByRole('link', { name: /^Rules and tips/ }).click();
    await shows(page, 'Four tips');
    assert.equal(await entryOf(page), old);

    host.folder = null;
    await page.reload();
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByRole('link', { name: /^Continue your game/ }).click();
    await cell(page, 'C3', 'white').waitFor();
    assert.notEqual(await entryOf(page), old);
  });

  it('a half-uploaded release is not kept, and the old one still opens', async (t) => {
    const { host, page } = await visitOnce(t);
    const old = await entryOf(page);
    const broken = join(work, 'broken');
    cpSync(next, broken, { recursive: true });
    const core = assetIn(broken, '\\.wasm$');
    writeFileSync(core, readFileSync(core).subarray(0, 1000));
    host.folder = broken;
    assert.equal(await update(page), 'redundant');
    host.folder = null;
    await page.reload();
    await shows(page, 'Play the computer');
    assert.equal(await entryOf(page), old);
  });
});
