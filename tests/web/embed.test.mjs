// The page inside another site's, served and exported; and a site's own language and looks.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { eventually, newFolder } from '../server/support/server.mjs';
import { Site } from './online-support.mjs';
import { shows } from './support/board.mjs';
import { assertAccessible } from './support/checks.mjs';
import { PUZZLES } from './support/puzzles.mjs';
import { LAN_NAME, launchBrowser } from './support/site.mjs';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

describe('a site of its own', () => {
  const site = new Site();
  const folder = newFolder();
  const host = createServer((request, response) => {
    const path = join(folder, new URL(request.url ?? '', 'http://host').pathname);
    response.writeHead(existsSync(path) ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
    });
    response.end(existsSync(path) ? readFileSync(path) : '');
  });
  const origins = { allowed: '', other: '', served: '', exported: '' };

  before(async () => {
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (host.address());
    Object.assign(origins, {
      allowed: `http://127.0.0.1:${port}`,
      other: `http://localhost:${port}`,
      exported: `http://${LAN_NAME}:${port}/go`,
    });
    writeFileSync(join(folder, 'game.sgf'), '(;SZ[9]PB[Aysel]PW[Murad];B[ee];W[cc])');
    writeFileSync(join(folder, 'logo.svg'), readFileSync('web/icons/icon.svg'));
    const settings = {
      name: 'Oyunlar <az>',
      logo: 'logo.svg',
      language: 'az',
      colours: { accent: '#7a1040' },
    };
    writeFileSync(join(folder, 'site.json'), JSON.stringify(settings));
    const options = ['--allow-embed', origins.allowed, '--site', join(folder, 'site.json')];
    execFileSync(process.env.NEFES_RELEASE ?? 'build/nefes', [
      'export',
      ...options,
      join(folder, 'go'),
    ]);
    await site.start(...options);
    origins.served = `http://${LAN_NAME}:${site.port}`;
    site.browser = await launchBrowser();
  });
  after(async () => {
    await site.browser?.close();
    await site.kill();
    host.close();
  });

  /** @param {import('node:test').TestContext} t @param {string} from @param {string} attributes */
  async function embedding(t, from, attributes, around = origins.allowed) {
    assert(site.browser);
    writeFileSync(
      join(folder, 'page.html'),
      `<!doctype html><input autofocus><script src="${from}/embed.js" data-lang="en" ${attributes}></script>`,
    );
    const page = await site.browser.newPage({
      viewport: { width: 400, height: 900 },
      reducedMotion: 'reduce',
    });
    t.after(() => page.close());
    await page.goto(`${around}/page.html`);
    return { page, frame: page.frameLocator('iframe') };
  }

  for (const way of /** @type {const} */ (['served', 'exported'])) {
    it(`embeds a ${way} game, which fits its frame, leaves the focus alone and outlasts a reload`, async (t) => {
      const { page, frame } = await embedding(t, origins[way], 'data-game="easy"');
      await frame.locator('.board-live').waitFor();
      await eventually(
        'the height',
        async () => (await page.locator('iframe').boundingBox())?.height === 384 + 330,
      );
      assert.equal(
        await frame.locator('html').evaluate((root) => root.scrollHeight - root.clientHeight),
        0,
      );
      assert.equal(await page.evaluate(() => document.activeElement?.tagName), 'INPUT');
      await frame.getByLabel('E5, empty').click();
      await frame.getByLabel(/white, last move/).waitFor();
      await page.reload();
      await frame.getByLabel('E5, black').waitFor();
    });

    it(`refuses a ${way} frame on any other site`, async (t) => {
      const { page, frame } = await embedding(t, origins[way], '', origins.other);
      if (way === 'exported') await frame.getByText('This site is not allowed').waitFor();
      else
        await eventually('the refusal', () => page.frames()[1]?.url().startsWith('chrome-error:'));
    });
  }

  it('embeds a puzzle, the daily one and a record, and names a missing file', async (t) => {
    for (const [attributes, text] of [
      [`data-puzzle="${PUZZLES[0]?.id}"`, `${PUZZLES[0]?.rating}`],
      ['data-puzzle="daily"', 'Today’s puzzle'],
      ['data-record="game.sgf"', 'Murad'],
      ['data-record="gone.sgf"', 'gone.sgf'],
    ]) {
      const { page, frame } = await embedding(t, origins.served, attributes ?? '');
      await frame
        .locator('main')
        .getByText(text ?? '')
        .first()
        .waitFor();
      await page.close();
    }
  });

  it('has no online play, rooms or backup in a frame', async (t) => {
    const { page, frame } = await embedding(t, origins.served, '');
    await frame.getByText('On this device').waitFor();
    assert.equal(
      await frame
        .locator('[href="#/online"], [href="#/rooms"], [href="#/now"], [href="#/games"]')
        .count(),
      0,
    );
    for (const path of ['/online/7k2m9xq4tb1d', '/room/7k2m9xq4tb1d', '/games', '/keep']) {
      await page
        .locator('iframe')
        .evaluate(
          (/** @type {HTMLIFrameElement} */ element, to) =>
            Object.assign(element, { src: element.src.replace(/\?.*/, `?lang=en&${to}#${to}`) })
              .src,
          path,
        );
      await page.frames()[1]?.waitForURL((url) => url.hash === `#${path}`);
      await frame.getByText('There is no such page').waitFor();
    }
  });

  it("shows the site's name, logo, colour and language, until the address or the player says otherwise", async (t) => {
    const page = await site.open(t);
    await shows(page, 'Oyunlar <az>');
    await shows(page, 'Kompüterlə oynayın');
    assert(
      await page
        .locator('img.logo')
        .evaluate((/** @type {HTMLImageElement} */ logo) => logo.decode().then(() => true)),
    );
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--accent')),
      '#7a1040',
    );
    await page.goto(`${origins.served}/?lang=en`);
    await shows(page, 'Play the computer');
    await page.getByLabel('Language').selectOption('tr');
    await page.locator('html[lang="tr"]').waitFor();
    assert.equal(page.url(), `${origins.served}/`);
    await page.goto(`${origins.served}/rules-ru.html`);
    await assertAccessible(page);
  });
});
