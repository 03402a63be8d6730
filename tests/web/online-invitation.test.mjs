// The ways into an online game: links, codes, watching, another device, and the first screen.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { move, OUTAGE, savedKeys, useOnlineSite } from './online-support.mjs';
import { button, cell, shows } from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';

/** @typedef {import('playwright-core').Page} Page */

const HOSTILE = '<img src=x onerror=alert(1)>{name}$&"\';';

/** @param {Page} page @param {string} path */
const go = (page, path) => page.goto(`${page.url().split('#')[0]}#${path}`);

/** For screens that may scroll down, but not sideways. @param {Page} page */
async function assertSound(page) {
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}

describe('an online invitation', () => {
  const site = useOnlineSite();

  it('to Capture Go has no komi, and shows none', async (t) => {
    const page = await site.open(t, { path: '/online' });
    await page.getByLabel('Capture Go').check();
    await button(page, 'Get a link').click();
    const code = await page.locator('.online-code').innerText();
    const terms = await page.locator('.online-terms dt').allInnerTexts();
    assert.deepEqual(terms, ['Your colour', 'Board', 'Capture Go', 'Clock']);
    const friend = await site.script(t);
    await friend.open((await friend.must({ type: 'find', code })).game);
    const { komi, firstCapture } = friend.state.settings;
    assert.deepEqual([komi, firstCapture], [0, true]);
  });

  it('carries the chosen settings, is copied over plain http, and can be withdrawn', async (t) => {
    const page = await site.open(t, { path: '/online' });
    await page.getByLabel('Your name').fill('a\u202Eb');
    await button(page, 'Get a link').click();
    await shows(page, 'has a character that cannot be used.');
    await page.getByLabel('Your name').fill(' Aysel ');
    await page.getByLabel('Fischer').check();
    await button(page, 'Minutes each: more').click();
    await page.locator('summary').click();
    await page.getByLabel('13×13').check();
    await page.getByLabel('White', { exact: true }).check();
    await button(page, 'Handicap: more').click();
    await assertSound(page);
    await button(page, 'Get a link').click();
    await shows(page, '15 min + 10 s per move');
    await page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
    await button(page, 'Copy link').click();
    await assertSound(page);

    const friend = await site.script(t);
    const code = await page.locator('.online-code').innerText();
    const { game } = await friend.must({ type: 'find', code });
    await friend.open(game);
    const { size, handicap, komi, clock } = friend.state.settings;
    assert.deepEqual([size, handicap, komi, clock.main], [13, 2, 0.5, 900]);
    assert.deepEqual(friend.state.players, {
      black: null,
      white: { name: 'Aysel', connected: true },
    });

    await button(page, 'Withdraw the invitation').click();
    await button(page, 'Withdraw').click();
    await shows(page, 'This invitation was withdrawn.');
    await page.getByRole('link', { name: 'Invite a friend' }).click();
    await page.getByLabel('Have a code?').press('Control+V');
    const pasted = await page.getByLabel('Have a code?').inputValue();
    assert.equal(pasted, `http://nefes.test:${site.port}/?invite=en#/online/${game}`);
  });

  it('is found by its code, takes no seat until Join, and keeps names as text', async (t) => {
    const host = await site.script(t);
    await host.host({ name: HOSTILE });
    const page = await site.open(t, { path: '/online' });
    const { code } = host.state;
    for (const [typed, answer] of [
      ['123', 'A code has 8 digits'],
      [`${code.slice(0, 7)}${(Number(code[7]) + 1) % 10}`, 'No game or room has this code.'],
      [`${code.slice(0, 4)} - ${code.slice(4)}`, `${HOSTILE} invites you to play Go`],
    ]) {
      await page.getByLabel('Have a code?').fill(typed ?? '');
      await page.keyboard.press('Enter');
      await shows(page, answer ?? '');
    }
    await assertSound(page);
    assert.equal(host.state.phase, 'waiting');
    await page.getByLabel('Your name').fill(HOSTILE);
    await button(page, 'Join').click();
    await host.sees(({ players }) => players.white?.name === HOSTILE);
    await page.locator('.player').getByText(HOSTILE).waitFor();
    await assertFitsScreen(page);

    await page.getByRole('link', { name: 'Back' }).click();
    await shows(page, 'Online game · Your opponent’s turn');
    await host.must(host.action('move', { point: 'E5' }));
    await page.reload();
    await shows(page, 'Online game · Your turn');
    await assertSound(page);
    assert.equal(await page.locator('img').count(), 0);

    await host.must(host.action('resign'));
    await page.reload();
    await page.getByRole('link', { name: /You win \(by resignation\)/ }).click();
    await button(page, 'Rematch').waitFor();
    assert.deepEqual(await savedKeys(page, 'game.'), [`game.online-${host.state.game}`]);
    await page.getByRole('link', { name: 'Back' }).click();
    await shows(page, 'Play a friend online');
    assert.equal(
      await page.getByText(HOSTILE).count(),
      0,
      'a result that was seen leaves the list',
    );
  });

  it('can be joined despite a seat that the server has lost, and a broken name', async (t) => {
    const host = await site.script(t);
    const game = await host.host();
    const saved = {
      [`online.seat.${game}`]: { game, token: '0'.repeat(32), colour: 'white' },
      'online.setup': { name: 'A\0\ud83d', clock: null, firstCapture: false },
    };
    const page = await site.open(t, { path: `/online/${game}`, saved });
    await button(page, 'Join').click();
    await host.sees(({ players }) => players.white?.name === 'A\ufffd');
    await host.must(host.action('move', { point: 'E5' }));
    await move(page, 'C3');
    await host.sees(({ moves }) => moves.at(-1) === 'C3');
  });

  it('lets later visitors watch, and a private link carry a seat', async (t) => {
    const { page, game, white, play } = await site.seated(t);
    await button(page, 'Share this game').click();
    const forWatchers = new URL(await page.getByLabel('Link for watchers').inputValue());
    await button(page, 'Continue on another device').click();
    const forMe = new URL(await page.getByLabel('Private link').inputValue());
    await assertAccessible(page);

    const other = await site.open(t, { path: `${forWatchers.hash.slice(1)}.` });
    await play('E5 C3');
    await cell(other, 'C3', 'white').waitFor();
    await shows(other, 'You are watching this game. Black to play.');
    assert.equal(await other.locator('.board-live, .tools').count(), 0);
    await assertAccessible(other);

    await go(other, `/online/${game}/seat/${'0'.repeat(32)}`);
    await shows(other, 'This link belongs to neither player.');
    await other.goto(forMe.href);
    await move(other, 'G7');
    assert.equal(other.url(), forWatchers.href, 'the token leaves the address');
    await white.sees(({ moves }) => moves.at(-1) === 'G7');
    await go(other, `/online/${game}/seat/${white.token}`);
    await shows(other, 'This browser already plays the other colour');
    await go(other, `/online/${'x'.repeat(3000)}`);
    await shows(other, 'There is no such game.');
  });

  it('says what to do when its link would say localhost, and heeds the host’s settings', async (t) => {
    const page = await site.open(t, { host: '127.0.0.1', expectedErrors: OUTAGE });
    await shows(page, 'Send a link, or type a code');
    await page.context().setOffline(true);
    await shows(page, 'For when you are connected again');
    await page.context().setOffline(false);
    await page.getByRole('link', { name: /^Play a friend online/ }).click();
    await button(page, 'Get a link').click();
    await shows(page, 'A friend cannot open this link');
    await shows(page, 'nefes serve --lan');
    await assertSound(page);

    await site.kill();
    await site.start('--public-url', 'https://go.example.org/');
    await page.reload();
    await page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
    const link = await page.getByLabel('Invitation link').inputValue();
    assert.match(link, /^https:\/\/go\.example\.org\/\?invite=en#\/online\/\w{12}$/);

    await site.kill();
    await site.start('--no-online');
    await page.reload();
    await shows(page, 'There is no online play here');
    await page.getByRole('link', { name: 'Home' }).click();
    await shows(page, 'Two players, one board');
    assert.equal(await page.getByText(/online/i).count(), 0);
  });
});
