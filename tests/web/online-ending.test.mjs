// How an online game ends: marking, clocks through an outage, and an end that the player misses.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ageAcceptances, eventually } from '../server/support/server.mjs';
import { move, OUTAGE, savedKeys, useOnlineSite } from './online-support.mjs';
import { announces, button, cell, pointsThatAre, shows } from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';

const SMALL = { size: 7, agreeDead: true };
/** Black wins by 1.5, as A1 is dead. */
const FINISHED = 'D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D6 E6 D7 E7 B2 F2 B6 F6 B4 A1 C4 G4 pass pass';

describe('the end of an online game', () => {
  const site = useOnlineSite();

  it('shows the marks that the opponent changed, and holds Accept', async (t) => {
    const prepare = (/** @type {import('playwright-core').Page} */ page) => page.clock.install();
    const { page, white, opponent, play } = await site.seated(t, SMALL, { prepare });
    await play(FINISHED);
    await white.sees(({ marking }) => marking.dead.join() === 'A1');
    const accept = button(page, 'Accept');
    await accept.click({ trial: true });

    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await opponent('mark-dead', { point: 'B6' });
    await opponent('accept-dead');
    await shows(page, 'Your opponent changed the marks on the ringed stones.');
    assert.deepEqual(await pointsThatAre(page, 'changed by your opponent'), ['B6']);
    await page.clock.runFor(2000);
    assert.equal(await accept.getAttribute('aria-disabled'), 'true');
    await page.clock.resume();
    await announces(page, 'Your opponent changed the marks');
    await page.locator('[data-colour="black"]').getByRole('timer').waitFor();
    await assertFitsScreen(page);
    await assertAccessible(page);

    await cell(page, 'B6').click();
    await white.sees(({ marking }) => marking.dead.join() === 'A1');
    await accept.click();
    await shows(page, 'Waiting for your opponent.');
    assert.deepEqual(await pointsThatAre(page, 'changed by your opponent'), []);
    await button(page, 'Say').click();
    await button(page, 'Good game!').click();
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await white.sees(({ result }) => result?.reason === 'resignation');
  });

  it('points out the opponent’s first marks only where the page disagrees, after a reload too', async (t) => {
    const { page, opponent, play } = await site.seated(t, SMALL);
    await cell(page, 'D1').waitFor();
    const address = page.url();
    const ringed = () => pointsThatAre(page, 'changed by your opponent');
    await page.goto('about:blank');
    await play(FINISHED);
    await opponent('mark-dead', { point: 'B6' });
    await page.goto(address);
    await shows(page, 'Your opponent changed the marks');
    await page.reload();
    // Until the network has arrived, the page has no view of its own.
    await eventually('the rings', async () => `${await ringed()}` === 'A1,B6');
    await shows(page, 'Your opponent changed the marks');

    await opponent('mark-dead', { point: 'A1' });
    await eventually('the mark', async () => (await pointsThatAre(page, 'dead')).includes('A1'));
    assert.deepEqual(await ringed(), ['B6']);
  });

  it('says why a saved move was not played, though an earlier visit heard of it', async (t) => {
    const { page, game, opponent } = await site.seated(t, {}, { expectedErrors: OUTAGE });
    await page.locator('.board-live').waitFor();
    await page.context().setOffline(true);
    await move(page, 'E5');
    await shows(page, 'What you did is saved');
    const address = page.url();
    await page.goto('about:blank');
    await opponent('resign');
    await page.context().setOffline(false);
    await page.goto(new URL('#/', address).href);
    await eventually('the refusal', async () => (await savedKeys(page, 'online.refused.')).length);
    await page.goto('about:blank');
    await page.goto(address);
    await shows(page, 'the game has moved on. Your move was not played.');
    await button(page, 'Close').click();
    await shows(page, 'You win');
    assert.deepEqual(await savedKeys(page, `online.refused.${game}`), []);
  });

  it('is counted by the computer when the opponent has left the marking', async (t) => {
    const { page, white, play } = await site.seated(t, SMALL, { expectedErrors: OUTAGE });
    await play(FINISHED);
    await button(page, 'Accept').click();
    await white.sees(({ answerWithin }) => answerWithin);
    await site.kill();
    await ageAcceptances(site.database);
    await site.start();
    await announces(page, 'You win (by 1.5 points)');
    await shows(page, 'No answer came, so the computer marked the dead stones.');
    await assertFitsScreen(page);
  });

  it('lands a move that was made during an outage, and says why a late one does not', async (t) => {
    const clock = { type: 'byoyomi', main: 0, period: 4, periods: 1 };
    const { page, game, white, play } = await site.seated(t, { clock }, { expectedErrors: OUTAGE });
    await page.locator('.board-live').waitFor();
    await play('E5 C3');
    await cell(page, 'C3', 'white').waitFor();
    await site.kill();
    await move(page, 'G7');
    await sleep(4000);
    const back = await site.start().then(() => site.script(t));
    back.token = white.token;
    await back.open(game);
    await back.sees(({ moves }) => moves.at(-1) === 'G7');

    await back.must(back.action('move', { point: 'C7' }));
    await cell(page, 'C7', 'white').waitFor();
    await page.context().setOffline(true);
    await move(page, 'G3');
    await back.sees(({ result }) => result);
    await page.context().setOffline(false);
    await shows(page, 'Your time ran out before your move reached the server.');
    await assertFitsScreen(page);
  });

  it('is in My games though the player was away, apart from games that they watched', async (t) => {
    const { page, opponent, play } = await site.seated(t);
    await play('E5 C3');
    const [host, guest] = [await site.script(t), await site.script(t)];
    const watched = await host.host({ name: 'Leyla' });
    await guest.must({ type: 'join', game: watched, token: guest.token, name: 'Rauf' });
    await host.must(host.action('resign'));
    await page.goto(new URL(`#/online/${watched}`, page.url()).href);
    await shows(page, 'White wins');

    await page.goto(new URL('#/games', page.url()).href);
    await opponent('resign');
    const row = (/** @type {string} */ hasText) => page.getByRole('listitem').filter({ hasText });
    await row('Aysel – Murad').getByText('You win').waitFor();
    assert.doesNotMatch(await row('Aysel – Murad').innerText(), /watched/);
    assert.match(await row('Leyla – Rauf').innerText(), /watched/);
  });
});
