// For the tests of online play: a server that can restart, browsers on it, and scripted players.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import jsQR from 'jsqr';
import { Client } from '../server/support/client.mjs';
import { newSqlite, Server } from '../server/support/server.mjs';
import { cell } from './support/board.mjs';
import { LAN_NAME, launchBrowser, PHONE, visit } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{ after(hook: () => unknown): void }} Test */

/** What Chromium logs when the network or the server is away. */
export const OUTAGE = /WebSocket connection|ERR_INTERNET_DISCONNECTED|ERR_CONNECTION/;

/** Black walls off the five columns on the left, and White the rest. */
export const WALLS = 'E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9';

export class Site {
  database = newSqlite();
  port = '0';
  /** @type {Server | undefined} */
  server;
  /** @type {import('playwright-core').Browser | undefined} */
  browser;

  /** On the same port and database as before. @param {string[]} words */
  async start(...words) {
    const program = process.env.NEFES_RELEASE ?? 'build/nefes';
    const place = words.includes('--no-online') ? [] : ['--db', this.database];
    this.server = new Server(program, ['serve', '--port', this.port, ...place, ...words], {});
    this.port = (await this.server.printed(/^Play at \S+:(\d+)\/\n/m))[1] ?? '';
  }

  kill() {
    return this.server?.stop('SIGKILL');
  }

  /**
   * A phone, unless the options say otherwise. The test fails if its page complains.
   * @param {Test} t
   * @param {import('./support/site.mjs').VisitOptions & { host?: string, port?: number }} options
   */
  async open(t, { host = LAN_NAME, port = Number(this.port), ...options } = {}) {
    assert(this.browser);
    const url = `http://${host}:${port}/`;
    const visited = await visit(this.browser, url, { ...PHONE, realTime: true, ...options });
    t.after(async () => {
      await visited.page.context().close();
      assert.deepEqual(visited.errors, []);
    });
    return visited.page;
  }

  /** @param {Test} t */
  async script(t) {
    const client = await Client.connect(`http://127.0.0.1:${this.port}/`);
    t.after(() => client.close());
    return client;
  }

  /**
   * A page that plays Black against a script. `play` makes moves for both, behind the page's back.
   * @param {Test} t
   * @param {Record<string, unknown>} settings
   * @param {import('./support/site.mjs').VisitOptions & { port?: number }} options
   */
  async seated(t, settings = {}, options = {}) {
    const [black, white] = [await this.script(t), await this.script(t)];
    const game = await black.host({ settings, name: 'Aysel' });
    await white.must({ type: 'join', game, token: white.token, name: 'Murad' });
    await white.open(game);
    const saved = { [`online.seat.${game}`]: { game, token: black.token, colour: 'black' } };
    const page = await this.open(t, { path: `/online/${game}`, saved, ...options });
    /** @param {string} type @param {Record<string, unknown>} fields */
    const opponent = (type, fields = {}) => white.must(white.action(type, fields));
    /** @param {string} points */
    async function play(points) {
      for (const point of points.split(' ')) {
        const mover = white.state.turn === 'black' ? black : white;
        const { seq } = await mover.must({
          ...mover.action('move', { point }),
          after: white.state.seq,
        });
        await white.sees((state) => state.seq >= seq);
      }
    }
    return { page, game, white, opponent, play };
  }
}

/** Call inside `describe`. @param {string[]} words */
export function useOnlineSite(...words) {
  const site = new Site();
  before(async () => {
    await site.start(...words);
    site.browser = await launchBrowser();
  });
  after(async () => {
    await site.browser?.close();
    await site.kill();
  });
  return site;
}

/** Clicks a point once it is this page's turn. @param {Page} page @param {string} point */
export async function move(page, point) {
  await page.locator('.board-live').waitFor();
  await cell(page, point).click();
}

/** The keys that the page has saved, less `nefes.`. @param {Page} page @param {string} start */
export async function savedKeys(page, start) {
  const keys = await page.evaluate(() => Object.keys(localStorage));
  return keys.map((key) => key.slice('nefes.'.length)).filter((key) => key.startsWith(start));
}

/** What a camera reads from the QR code on screen. @param {Page} page */
export async function scanned(page) {
  const picture = await page.getByRole('img', { name: 'The link as a QR code' }).screenshot();
  const { width, height, pixels } = await page.evaluate(
    async (png) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      canvas?.drawImage(bitmap, 0, 0);
      return {
        width: bitmap.width,
        height: bitmap.height,
        pixels: new Uint8Array(canvas?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? []),
      };
    },
    [...picture],
  );
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data ?? '';
}
