// A teacher and five pupils, each in a browser of their own, on `serve --lan`.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Member } from '../server/support/room.mjs';
import { eventually } from '../server/support/server.mjs';
import { move, OUTAGE, scanned, useOnlineSite } from './online-support.mjs';
import { button, cell, click, shows } from './support/board.mjs';
import { assertAccessible } from './support/checks.mjs';
import { answerOf, PUZZLES } from './support/puzzles.mjs';
import { choose, downloaded, goTo, storedUnder } from './support/records.mjs';
import { DESKTOP } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

const NAMES = ['Aysel', 'Murad', '=Nigar', '<b>Orxan</b>', 'Günel'];
const LAPTOP = { ...DESKTOP, isMobile: false, hasTouch: false, expectedErrors: OUTAGE };

/** @param {Page} page @param {string | RegExp} name */
const link = (page, name) => page.getByRole('link', { name });

/** @param {Page} page @param {string} name */
async function join(page, name) {
  // The screen that takes the code has a field for the name too.
  await button(page, 'Join').waitFor();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await shows(page, 'Your game opens by itself');
}

/** @param {Page} page */
async function resign(page) {
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}

/** Those who have Black, once all are at their boards. @param {Page[]} pupils */
async function blackPlayers(pupils) {
  const colours = await Promise.all(
    pupils.map(async (page) => {
      await shows(page, /You play/);
      return (await storedUnder(page, `online.seat.${page.url().split('/').at(-1)}`)).colour;
    }),
  );
  return pupils.filter((_, i) => colours[i] === 'black');
}

describe('a class', () => {
  const site = useOnlineSite('--lan');

  it('gathers, plays, follows the teacher, and holds a tournament through a restart', async (t) => {
    const teacher = await site.open(t, { ...LAPTOP, path: '/rooms' });
    await teacher.getByLabel('The room’s name').fill('5-A');
    await teacher.getByLabel('Your name').fill('Leyla');
    await button(teacher, 'Make the room').dblclick();
    const code = await teacher.locator('.online-code').innerText();
    const address = await scanned(teacher);
    const room = address.split('#')[1] ?? '';

    const device = { hasTouch: false, expectedErrors: OUTAGE };
    /** @type {Page[]} */
    const pupils = [];
    for (const [i, name] of NAMES.entries()) {
      const page = await site.open(t, { ...device, path: i === 0 ? '/rooms' : '/nowhere' });
      if (i === 0) {
        await page.getByLabel('Have a code?').fill(code);
        await button(page, 'Enter').click();
      } else await page.goto(address);
      await join(page, name);
      pupils.push(page);
    }
    const [aysel, murad, , , gunel] = /** @type {[Page, Page, Page, Page, Page]} */ (pupils);
    await aysel.reload();
    await shows(aysel, 'Here: 6 of 6');
    await assertAccessible(aysel);
    const wall = await teacher.context().newPage();
    await wall.goto(`${address}/wall`);

    await button(teacher, 'Pair everyone').dblclick();
    const blacks = await blackPlayers(pupils);
    assert.equal(blacks.length, 3);
    for (const page of blacks) await move(page, 'E5');
    await shows(wall, '(computer)');
    await eventually(
      'the stones on the wall',
      async () =>
        (await wall.locator('.wall-board .stone-black').count()) === 3 &&
        (await wall.locator('.wall-board .stone-white').count()) === 1,
    );
    await assertAccessible(wall);
    for (const page of blacks) await resign(page);
    for (const page of pupils) await link(page, 'To the room').click();
    await eventually(
      'the results on the wall',
      async () => (await wall.getByText(/ won$/).count()) === 3,
    );

    await button(teacher, 'Show a board').click();
    await click(teacher, 'C3 G7');
    for (const page of [...pupils, wall]) await cell(page, 'G7', 'white').waitFor();
    await link(teacher, 'Back').click();
    for (const page of pupils) await shows(page, 'Your game opens by itself');

    await button(teacher, 'Tournament').click();
    await button(teacher, 'Begin').click();
    await button(teacher, 'Pair round 1').click();
    await shows(teacher, '2 games have no result yet');
    await site.kill();
    await site.start('--lan');
    for (const result of [/ won$/, 'A draw']) {
      await teacher
        .getByRole('listitem')
        .filter({ hasText: 'Being played' })
        .getByRole('button')
        .first()
        .click();
      await button(teacher, result).first().click();
      await teacher.getByRole('dialog').waitFor({ state: 'detached' });
    }
    await goTo(gunel, room);
    await gunel.getByLabel('Pair me').click();
    await shows(teacher, 'sits out');
    await button(teacher, 'Pair round 2').click();
    await teacher.getByRole('heading', { name: 'Round 2' }).waitFor();
    const games = await teacher
      .locator('.rooms-games a')
      .evaluateAll((links) => links.map((a) => a.getAttribute('href')));
    for (const page of pupils.slice(0, 4))
      await page.waitForURL(({ hash }) => games.includes(hash));
    for (const page of pupils.slice(0, 4))
      await page.locator('.loading').waitFor({ state: 'detached' });
    for (const page of await blackPlayers(pupils.slice(0, 4))) await resign(page);
    await link(murad, 'To the room').waitFor();
    await shows(teacher, 'In each round');
    await assertAccessible(teacher);

    const rows = (await downloaded(teacher, 'CSV')).trim().split('\r\n');
    assert.deepEqual([rows.length, rows.filter((row) => row.includes(`"'=Nigar"`)).length], [6, 1]);
    assert.match(await downloaded(teacher, 'EGF'), /\d Gunel X 30k XX XXXX .* 0-\n/);
    assert.equal((await downloaded(teacher, 'SGF')).match(/EV\[5-A\]RO\[2\]/g)?.length, 2);
  });

  it('does its tasks and takes challenges, and a place moves by link and by backup', async (t) => {
    const url = `http://127.0.0.1:${site.port}/`;
    const host = await Member.host(url, { title: 'Club' });
    t.after(() => host.client.close());
    const path = `/room/${host.room}`;
    const teacher = await site.open(t, { ...LAPTOP, path: `${path}/member/${host.client.token}` });
    const pupil = await site.open(t, { hasTouch: false, path });
    await join(pupil, 'Aysel');

    await button(teacher, 'Tasks').click();
    await button(teacher, 'Add a puzzle').click();
    await button(teacher, 'Save').click();
    await pupil.locator('.rooms-tasks a').click();
    const puzzle = PUZZLES.find(({ id }) => host.inside.tasks[0] === `puzzle/${id}`);
    for (const point of answerOf(puzzle ?? { sgf: '' })) await move(pupil, point);
    await shows(teacher, 'done: 1 of 1 · Aysel');
    await link(pupil, 'Back').click();

    await button(teacher, 'Change Aysel').click();
    await teacher.getByLabel('Name', { exact: true }).fill('Aysel M');
    await button(teacher, 'Save').click();
    await shows(pupil, 'Aysel M');
    await button(pupil, 'Challenge').click();
    await button(teacher, 'Accept').click();
    await shows(pupil, /You play/);
    await goTo(pupil, '/games');
    const backup = await downloaded(pupil, 'Export');

    const phone = await site.open(t, { hasTouch: false, path: '/games' });
    await choose(phone, 'Import', { 'backup.json': backup });
    await phone.getByRole('status').getByText(/\w/).first().waitFor();
    await goTo(phone, '/');
    await link(phone, /^Host Online game/).waitFor();
    await link(phone, /^Club/).click();
    await shows(phone, /You play/);
    await host.must('set-room', { locked: true });
    await host.must('remove-member', { member: 1 });
    await link(phone, 'Back').click();
    await shows(phone, 'The room is locked.');
  });
});
