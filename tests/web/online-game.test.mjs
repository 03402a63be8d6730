// Online games at the board: two browsers through every kind of outage, and one against a script.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually } from '../server/support/server.mjs';
import { move, OUTAGE, savedKeys, useOnlineSite, WALLS } from './online-support.mjs';
import { announces, button, cell, pointsThatAre, scoreRows, shows } from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';
import { HANDS } from './support/hands.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** @param {Page} page @param {string} title */
const titled = (page, title) => eventually(title, async () => (await page.title()) === title);

/** @param {Page} page */
async function pass(page) {
  await button(page, 'Pass').click();
  await button(page, 'Yes, pass').click();
}

describe('an online game', () => {
  const site = useOnlineSite();

  it('reaches the count through a reload, an offline spell and a restart, then a rematch', async (t) => {
    const black = await site.open(t, { expectedErrors: OUTAGE });
    await black.getByRole('link', { name: /^Play a friend online/ }).click();
    await black.getByLabel('Your name').fill('Aysel');
    await button(black, 'Get a link').click();
    const link = await black.getByLabel('Invitation link').inputValue();
    assert.equal(await black.evaluate(() => isSecureContext), false);

    const white = await site.open(t, { path: new URL(link).hash.slice(1), expectedErrors: OUTAGE });
    await shows(white, 'Aysel invites you to play Go');
    await white.getByLabel('Your name').fill('Murad');
    await button(white, 'Join').click();
    await titled(black, '● Your turn · Nəfəs');
    await HANDS.touch.play(black, 'E1');
    await announces(white, 'Black: E1.');
    await titled(black, 'Online game · Nəfəs');
    await HANDS.keyboard.play(white, 'F1');
    await black.reload();
    await cell(black, 'F1', 'white').waitFor();

    await black.context().setOffline(true);
    await move(black, 'E2');
    await shows(black, /This device is offline.*saved, and will be sent/);
    await shows(white, 'Your opponent is not connected.');
    await assertFitsScreen(black);
    assert.deepEqual(await pointsThatAre(black, 'not sent yet'), ['E2']);
    assert.deepEqual(await pointsThatAre(white, 'black'), ['E1']);
    await black.context().setOffline(false);
    await cell(white, 'E2', 'black').waitFor();

    await site.kill();
    await move(white, 'F2');
    await shows(black, 'Reconnecting…');
    const address = white.url();
    await white.goto('about:blank');
    await site.start();
    await white.goto(address);
    await cell(black, 'F2', 'white').waitFor();

    for (const [index, point] of WALLS.split(' ').slice(4).entries())
      await move(index % 2 ? white : black, point);
    await pass(black);
    await shows(white, 'Black passed. One more pass ends the game.');
    await button(white, 'Pass').click();
    await shows(white, 'Your pass ends the game. Dead stones that you have not captured');
    assert.deepEqual(await savedKeys(white, 'game.'), [], 'nothing to review while it runs');
    await button(white, 'Yes, pass').click();
    await announces(black, 'You win (by 3.5 points)');
    const sum = ['Enclosed Stones Komi Total', 'Black 36 9 0 45', 'White 27 9 5.5 41.5'];
    assert.deepEqual([await scoreRows(black), await scoreRows(white)], [sum, sum]);

    const id = `online-${link.split('/').at(-1)}`;
    const text = await white.evaluate((key) => localStorage.getItem(key), `nefes.game.${id}`);
    const { opponent, you, names, moves, outcome } = JSON.parse(text ?? '').data;
    assert.deepEqual(
      [opponent, you, names, moves.length, outcome.margin],
      ['online', 'white', { black: 'Aysel', white: 'Murad' }, 20, 3.5],
    );

    await button(black, 'Rematch').click();
    await shows(white, 'A rematch, with colours swapped?');
    await assertFitsScreen(white);
    await assertAccessible(white);
    await button(white, 'Accept').click();
    await shows(black, 'You play White.');
    await shows(white, 'You play Black.');
    await move(white, 'C3');
    await cell(black, 'C3', 'black').waitFor();
    assert.deepEqual(await savedKeys(black, 'online.outbox.'), []);
  });

  it('does an action once when its reply is lost, and repeats one that cannot be stored', async (t) => {
    /** @type {'none' | 'lose' | 'refuse'} */
    let fault = 'none';
    /** @type {string[]} */
    const sent = [];
    /** @param {import('playwright-core').WebSocketRoute} socket */
    function meddle(socket) {
      const server = socket.connectToServer();
      server.onMessage((text) => (fault === 'lose' ? socket.close() : socket.send(text)));
      socket.onMessage((text) => {
        const { type, id } = JSON.parse(`${text}`);
        if (type === 'say') sent.push(`${text}`);
        if (fault !== 'refuse' || type !== 'move') return server.send(text);
        socket.send(JSON.stringify({ type: 'refused', id, reason: 'unavailable', retry: true }));
      });
    }
    const prepare = (/** @type {Page} */ page) => page.routeWebSocket(/ws\/1$/, meddle);
    const { page, white } = await site.seated(t, {}, { prepare });
    const said = () =>
      white.received.flatMap(({ events = [] }) => events).filter(({ type }) => type === 'say');

    await button(page, 'Say').click();
    fault = 'lose';
    await button(page, 'Hello!').click();
    await shows(page, 'Reconnecting…');
    fault = 'refuse';
    await move(page, 'E5');
    await shows(page, 'The server cannot store games just now.');
    fault = 'none';
    await white.sees(({ moves }) => moves.join() === 'E5');
    assert.deepEqual(sent, [sent[0], sent[0]], 'sent twice, unchanged');
    assert.equal(said().length, 1);
  });

  it('notices on waking that its socket has died, and takes back a move made on an old board', async (t) => {
    /** @type {{ dead: boolean, sent: string[] }[]} */
    const sockets = [];
    /** @param {import('playwright-core').WebSocketRoute} socket */
    function meddle(socket) {
      const [server, line] = [socket.connectToServer(), { dead: false, sent: [''] }];
      sockets.push(line);
      server.onMessage((text) => line.dead || socket.send(text));
      socket.onMessage((text) => (line.dead ? line.sent.push(`${text}`) : server.send(text)));
    }
    async function prepare(/** @type {Page} */ page) {
      await page.routeWebSocket(/ws\/1$/, meddle);
      await page.clock.install();
    }
    const { page, white, play } = await site.seated(t, {}, { prepare });
    await page.getByRole('img', { name: 'connected', exact: true }).waitFor();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    const line = sockets.at(-1);
    assert(line);
    line.dead = true;
    await play('E5 C3');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await eventually('a ping', () => line.sent.some((text) => text.includes('ping')));
    await page.clock.resume();
    await move(page, 'G7');
    await page.clock.fastForward(9000);
    await shows(page, 'Your opponent changed the board first.');
    assert.deepEqual(await pointsThatAre(page, 'black'), ['E5']);
    assert.deepEqual(white.state.moves, ['E5', 'C3']);
  });

  it('has undo, phrases in the reader’s language, reasons for refusals, and resigning', async (t) => {
    const { page, white, opponent, play } = await site.seated(t);
    /** @type {string[]} */
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await play('E5 C3');
    await cell(page, 'C3', 'white').click();
    await shows(page, 'There is already a stone there.');
    await button(page, 'Undo').click();
    await white.sees((state) => state.undoAskedBy === 'black');
    await opponent('accept-undo');
    await announces(page, '2 moves taken back.');

    await play('D4 F6 G3');
    await cell(page, 'G3', 'black').waitFor();
    await button(page, 'Undo').click();
    await white.sees((state) => state.undoAskedBy === 'black');
    await opponent('decline-undo');
    await shows(page, 'Your opponent said no');
    await play('C7');
    await opponent('ask-undo');
    await announces(page, 'Your opponent asks to take back their last move.');
    await button(page, 'Allow').click();
    await cell(page, 'C7', 'empty').waitFor();

    await opponent('say', { phrase: 'nice-move' });
    await announces(page, 'Murad: Nice move!');
    await assertAccessible(page);
    await button(page, 'Settings').click();
    await page.getByLabel('Azərbaycanca').check();
    await page.keyboard.press('Escape');
    await opponent('say', { phrase: 'thanks' });
    await shows(page, 'Sağ olun!');
    await assertFitsScreen(page);
    await button(page, 'Təslim ol').click();
    await button(page, 'Təslim ol').last().click();
    await shows(page, 'Ağ qazandı');
    assert.deepEqual(white.state.result, { reason: 'resignation', winner: 'white' });
    assert(!fetched.some((url) => url.includes('network-')), 'no engine, so no hints');
  });

  it('proposes dead stones, and counts once both accept', async (t) => {
    const { page, white, opponent, play } = await site.seated(t, { size: 7, agreeDead: true });
    await play('D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D6 E6 D7 E7 B2 F2 B6 F6 B4 A1 C4 G4 pass pass');
    await white.sees(({ marking }) => marking.dead.join() === 'A1');
    await cell(page, 'A1').click();
    await white.sees(({ marking }) => marking.dead.length === 0);
    await opponent('mark-dead', { point: 'A1' });
    await opponent('accept-dead');
    await page.getByRole('img', { name: 'White accepts' }).waitFor();
    assert.deepEqual(await pointsThatAre(page, 'dead'), ['A1']);
    await assertFitsScreen(page);
    await assertAccessible(page);
    await button(page, 'Accept').click();
    assert.deepEqual((await scoreRows(page)).slice(1), [
      'Black 17 11 0 28',
      'White 11 10 5.5 26.5',
    ]);
    assert.deepEqual(white.state.result, { reason: 'count', winner: 'black', margin: 1.5 });
  });

  it('runs the clock down through its periods', async (t) => {
    const clock = { type: 'byoyomi', main: 0, period: 1, periods: 2 };
    const { page, play } = await site.seated(t, { clock });
    const timer = page.locator('[data-colour="black"]').getByRole('timer');
    await timer.getByText('×2').waitFor();
    await play('E5 C3');
    await announces(page, 'White wins (on time)');
    assert.match(await timer.innerText(), /^0:00/);
  });
});
