// Games against the computer.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  announces,
  button,
  cell,
  click,
  inGame,
  movesReach,
  pointsThatAre,
  savedGame,
  scoreRows,
  shows,
} from './support/board.mjs';
import { assertFitsScreen } from './support/checks.mjs';
import { HANDS } from './support/hands.mjs';
import { ONE_DEAD_STONE } from './support/positions.mjs';
import { PHONE, useSite } from './support/site.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** A rung above the top counts as the top. */
const HARD = { opponent: 'hard', rung: 99 };

/** Far enough apart that none can be a suicide. */
const OPENING = ['E5', 'C3', 'G7', 'C7', 'G3'];

/**
 * Answers the coach's and the pass check's questions until Black is to move, or the game is over.
 * @param {Page} page
 * @param {import('./support/hands.mjs').Hand} hand
 * @param {number} moves How many moves there were before Black's last.
 */
async function awaitReply(page, { press }, moves) {
  const question = /^(Keep it|Pass anyway|Play on)$/;
  for (;;) {
    const { moves: played, outcome } = await savedGame(page);
    const answers = await button(page, question).allInnerTexts();
    if (answers.length > 0) await press(page, answers.at(-1) ?? '');
    else if (outcome || played.length >= moves + 2) return;
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/**
 * Black plays a few stones, then passes until the computer has finished too.
 * @param {Page} page
 * @param {import('./support/hands.mjs').Hand} hand
 */
async function playToTheEnd(page, hand) {
  const opening = [...OPENING];
  for (let game = await savedGame(page); !game.outcome; game = await savedGame(page)) {
    assert.ok(game.moves.length < 200, 'the computer brings the game to an end');
    const point = opening.shift();
    if (point === undefined) await hand.press(page, 'Pass');
    else if (await cell(page, point, 'empty').count()) await hand.play(page, point);
    else continue;
    await awaitReply(page, hand, game.moves.length);
  }
}

describe('against the computer', () => {
  const open = useSite();

  for (const [level, hand] of Object.entries({
    Easy: HANDS.touch,
    Medium: HANDS.keyboard,
    Hard: HANDS.mouse,
  }))
    it(`a whole game at ${level} starts with one press and ends in a true count`, {
      timeout: 600_000,
    }, async (t) => {
      const page = await open(t, hand.device);
      await hand.press(page, new RegExp(`^${level}`));
      await shows(page, '9×9 · komi 5.5');
      assert.equal((await savedGame(page)).you, 'black');
      await playToTheEnd(page, hand);
      await announces(page, /^White wins \(by [\d.]+ points\)/);
      const enclosed = (await pointsThatAre(page, 'White’s territory')).length;
      const stones = (await pointsThatAre(page, 'white')).length;
      const [, , white] = await scoreRows(page);
      assert.equal(white, `White ${enclosed} ${stones} 5.5 ${enclosed + stones + 5.5}`);
    });

  it('it pauses before a quick reply, and undo takes back both moves', async (t) => {
    const page = await open(t, { ...inGame({ opponent: 'medium', rung: 5 }), realTime: true });
    await click(page, 'E5');
    const played = (await savedGame(page)).updated;
    await movesReach(page, 2);
    assert.ok((await savedGame(page)).updated - played >= 400);
    await button(page, 'Undo').click();
    await announces(page, '2 moves taken back.');
    assert.deepEqual(await pointsThatAre(page, 'white'), []);
  });

  it('undo while it thinks drops its move, and the board takes no stone out of turn', async (t) => {
    let release = () => {};
    const held = new Promise((resolve) => {
      release = () => resolve(null);
    });
    const page = await open(t, {
      ...inGame({ ...HARD }),
      prepare: (opened) =>
        opened.route('**/network-*', (route) => held.then(() => route.continue())),
    });
    await click(page, 'E5 D4');
    await page.getByRole('progressbar', { name: 'The computer player is loading…' }).waitFor();
    assert.deepEqual((await savedGame(page)).moves, [40]);
    await button(page, 'Undo').click();
    release();
    await click(page, 'C3');
    await movesReach(page, 2);
    assert.deepEqual(await pointsThatAre(page, 'black'), ['C3']);
    assert.equal((await pointsThatAre(page, 'white')).length, 1);
  });

  it('a network that fails to arrive is reported, and can be tried again', async (t) => {
    const page = await open(t, {
      ...inGame({ moves: 'E5', opponent: 'medium', rung: 5 }),
      prepare: (opened) => opened.route('**/network-*', (route) => route.abort(), { times: 1 }),
      expectedErrors: /ERR_FAILED/,
    });
    await shows(page, 'The computer player could not start.');
    await button(page, 'Try again').click();
    await movesReach(page, 2);
  });

  it('it opens when the player takes White, on any board', async (t) => {
    const page = await open(t);
    await page.getByText('More', { exact: true }).click();
    await page.getByLabel('19×19').check();
    await page.getByLabel('White', { exact: true }).check();
    await button(page, /^Medium/).click();
    await announces(page, /^Black: [A-T]\d+\.$/);
    await shows(page, 'Your turn');
    assert.equal(await button(page, 'Undo').isDisabled(), true);
  });

  for (const answer of ['Take the win', 'Play on'])
    it(`it offers to resign a hopeless game, answered by "${answer}"`, async (t) => {
      // Far lost for White, with neutral points left on the E line and a board not yet full.
      const { path, saved } = inGame({
        opponent: 'medium',
        rung: 5,
        rules: { komi: -40 },
        moves:
          'F1 D1 F2 D2 F3 D3 F4 D4 F5 D5 F6 D6 F7 D7 F8 D8 F9 D9 G3 C3 H3 B3 J3 A3 G7 C7 H7 B7 J7 A7 H5 B5 H9',
      });
      const page = await open(t, { path, saved });
      await shows(page, 'offers to resign');
      await page.reload();
      await button(page, answer).click();
      if (answer === 'Take the win') await announces(page, 'You win (by resignation)');
      else await button(page, 'Pass').waitFor();
    });

  it('it resigns a lost game on a full board; the player may still play on to a count', async (t) => {
    const lost = { drawn: ONE_DEAD_STONE, opponent: 'adaptive', rung: 3 };
    const drawn = lost.drawn.map((row) => row.replace('O X', 'X X'));
    const page = await open(t, {
      ...PHONE,
      ...inGame({ ...lost, drawn, moves: 'G9 C8 G1 C2 H9 C4 H1' }),
    });
    await announces(page, 'You win (by resignation)');
    await assertFitsScreen(page);
    await page.reload();
    await button(page, 'Play on to a count').tap();
    await movesReach(page, 8);
    await button(page, 'Pass').tap();
    await button(page, 'Finish it for me').tap();
    await announces(page, /^You win \(by [\d.]+ points\)/);
  });

  it('at Capture Go it takes a stone left in atari', async (t) => {
    const rules = { firstCapture: true };
    const page = await open(t, inGame({ moves: 'E5 D5 G7 F5 C3 E6', ...HARD, rules }));
    await click(page, 'C7');
    await announces(page, 'White wins (by the first capture)');
  });
});
