// What a phone does to online play: its camera, its share sheet, and its sleep.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, it } from 'node:test';
import { move, OUTAGE, scanned, useOnlineSite } from './online-support.mjs';
import { button, cell, shows } from './support/board.mjs';

describe('a phone', () => {
  const site = useOnlineSite();

  /** @param {import('node:test').TestContext} t @param {() => void} device Runs in the page. */
  async function invitation(t, device, colorScheme = /** @type {'light' | 'dark'} */ ('light')) {
    const page = await site.open(t, {
      path: '/online',
      colorScheme,
      prepare: (blank) => blank.addInitScript(device),
    });
    await button(page, 'Get a link').click();
    return { page, link: await page.getByLabel('Invitation link').inputValue() };
  }

  it('reads the QR code, in the dark theme too, and finds an invitation', async (t) => {
    const { page, link } = await invitation(t, () => {}, 'dark');
    assert.equal(await scanned(page), link);
    const friend = await site.open(t);
    await friend.goto(link);
    assert.equal(
      await friend.locator('meta[property="og:title"]').getAttribute('content'),
      'You are invited to play Go',
    );
    await button(friend, 'Join').waitFor();
    assert.equal(friend.url(), link.replace('?invite=en', ''));
  });

  it('copies the link when its share sheet fails, but not when the sheet is closed', async (t) => {
    const { page, link } = await invitation(t, () => {
      const failures = ['AbortError', 'NotAllowedError'];
      navigator.share = async ({ url = '' } = {}) => {
        document.body.dataset.shared = url;
        throw new DOMException('', failures.shift());
      };
    });
    await button(page, 'Share').click();
    assert.equal(await page.locator('body').getAttribute('data-shared'), link);
    assert.equal(await button(page, 'Copied').count(), 0);
    await button(page, 'Share').click();
    await button(page, 'Copied').waitFor();
  });

  it('with neither a share sheet nor a clipboard is left the link, selected', async (t) => {
    const { page, link } = await invitation(t, () =>
      Object.assign(document, { execCommand: () => false }),
    );
    assert.equal(await button(page, 'Share').count(), 0);
    await button(page, 'Copy link').click();
    await shows(page, 'The link is selected');
    assert.equal(await page.evaluate(() => `${getSelection()}`), link);
  });

  it('wakes on another network, where its old socket is silent, and plays on', async (t) => {
    /** @type {[import('node:net').Socket, import('node:net').Socket][]} */
    const lines = [];
    let localAddress = '127.0.0.2';
    const router = createServer((phone) => {
      const server = connect({ port: Number(site.port), host: '127.0.0.1', localAddress });
      lines.push([phone, server]);
      phone
        .on('error', () => {})
        .pipe(server.on('error', () => {}))
        .pipe(phone);
    });
    await once(router.listen(0, '127.0.0.1'), 'listening');
    t.after(() => {
      router.close();
      for (const socket of lines.flat()) socket.destroy();
    });
    const { port } = /** @type {import('node:net').AddressInfo} */ (router.address());
    const { page, play, white } = await site.seated(
      t,
      {},
      { port, hasTouch: false, expectedErrors: OUTAGE },
    );
    await move(page, 'E5');
    await white.sees((state) => state.moveCount === 1);

    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.setWebLifecycleState', { state: 'frozen' });
    for (const socket of lines.flat()) socket.unpipe();
    localAddress = '127.0.0.3';
    await play('C3');
    await browser.send('Page.setWebLifecycleState', { state: 'active' });
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await cell(page, 'C3', 'white').waitFor();
    await move(page, 'G7');
    assert.deepEqual((await white.sees((state) => state.moveCount === 3)).moves, [
      'E5',
      'C3',
      'G7',
    ]);
  });
});
