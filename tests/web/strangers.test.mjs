// Playing whoever else is waiting.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually } from '../server/support/server.mjs';
import { move, useOnlineSite } from './online-support.mjs';
import { cell, shows } from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';
import { storedUnder } from './support/records.mjs';

describe('play someone now', () => {
  const site = useOnlineSite('--first-move-seconds', '8');

  it('calls a visitor from a puzzle to the game, which is cancelled if one never moves', async (t) => {
    const first = await site.open(t, { hasTouch: false });
    await first.getByRole('link', { name: 'Play someone now' }).click();
    await first.getByRole('link', { name: 'Solve puzzles meanwhile' }).click();
    await first.locator('.board-live').waitFor();
    await first.reload();
    await first.locator('a[href="#/now"]').waitFor();
    const second = await site.open(t, { hasTouch: false, path: '/now' });
    for (const page of [first, second]) await shows(page, 'Without a first move in time');
    const [black, white] = (await first.getByText('You play Black').count())
      ? [first, second]
      : [second, first];
    await move(black, 'E5');
    await cell(white, 'E5', 'black').waitFor();
    await assertFitsScreen(white);
    for (const page of [first, second]) await shows(page, 'The game was cancelled');
  });

  it('does not pair two tabs with each other', async (t) => {
    const page = await site.open(t, { path: '/now' });
    await eventually('the wait', () => storedUnder(page, 'online.seeking'));
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await shows(tab, 'Looking for an opponent');
    const other = await site.script(t);
    const game = await eventually(
      'a game',
      async () => (await other.must({ type: 'seek', token: other.token })).game,
    );
    for (const each of [page, tab]) await each.waitForURL(`**/${game}`);
  });

  it('offers the computer by name after half a minute, and then waits no more', async (t) => {
    const page = await site.open(t, { path: '/now', prepare: (blank) => blank.clock.install() });
    await shows(page, 'Looking for an opponent');
    const offer = page.getByRole('link', { name: /^Play the computer: \w+/ });
    assert.equal(await offer.count(), 0);
    await page.clock.fastForward(30_000);
    await offer.waitFor();
    await assertAccessible(page);
    await offer.click();
    await page.locator('.board-live').waitFor();
    const other = await site.script(t);
    assert.equal((await other.must({ type: 'seek', token: other.token })).game, undefined);
  });
});
