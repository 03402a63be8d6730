// The ending explains itself: the settled notice, the pass check, and agreeing on dead stones.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  announces,
  button,
  cell,
  click,
  inGame,
  pointsThatAre,
  savedGame,
  scoreRows,
  shows,
} from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';
import { ONE_DEAD_STONE, SETTLED } from './support/positions.mjs';
import { PHONE, useSite } from './support/site.mjs';

const MEDIUM = { opponent: 'medium', rung: 5 };
const AGREEING = { drawn: ONE_DEAD_STONE, moves: 'pass pass', rules: { agreeDead: true } };

describe('the ending', () => {
  const open = useSite();

  it('says when the game is settled, and then a pass needs no confirming', async (t) => {
    const page = await open(t, inGame({ drawn: SETTLED, ...MEDIUM }));
    await shows(page, 'The game is settled');
    await button(page, 'Pass').click();
    await announces(page, 'You win (by 3.5 points)');
  });

  it('shows the dead stone that a pass would leave, and its cost', async (t) => {
    const page = await open(t, { ...PHONE, ...inGame({ drawn: ONE_DEAD_STONE, ...MEDIUM }) });
    await shows(page, 'Capture the marked dead stones, then pass.');
    await button(page, 'Pass').tap();
    await shows(page, /1 dead stone would count as alive.* cost you 13 points, and the game\./);
    assert.deepEqual(await pointsThatAre(page, 'dead'), ['H5']);
    await assertFitsScreen(page);
    await assertAccessible(page);
    await button(page, 'Play on').tap();
    assert.deepEqual((await savedGame(page)).moves, []);
    await button(page, 'Pass').tap();
    await button(page, 'Pass anyway').tap();
    await announces(page, 'White wins (by 9.5 points)');
  });

  it('shows an open border', async (t) => {
    const drawn = SETTLED.map((row, index) => (index === 4 ? '. . O . . X X X .' : row));
    const page = await open(t, inGame({ drawn }));
    await button(page, 'Pass').click();
    await shows(page, /still open/);
    assert.ok((await pointsThatAre(page, 'still open')).includes('E5'));
  });

  for (const [players, label] of /** @type {const} */ ([
    [MEDIUM, 'Finish it for me'],
    [{}, 'Finish it for us'],
  ]))
    it(`"${label}" captures with real moves`, async (t) => {
      const page = await open(t, inGame({ drawn: ONE_DEAD_STONE, ...players }));
      await button(page, 'Pass').click();
      await button(page, label).click();
      await shows(page, 'by 3.5 points');
      await shows(page, 'Captures: 1');
      const { moves, outcome } = await savedGame(page);
      assert.equal(outcome.winner, 'black');
      assert.ok(moves.length >= 7, 'three stones and two passes, with White’s turns between');
    });

  it('finishing can be stopped', async (t) => {
    const page = await open(t, { ...inGame({ moves: 'E5 C3' }), realTime: true });
    await button(page, 'Pass').click();
    await button(page, 'Finish it for us').click();
    await button(page, 'Stop').click();
    await button(page, 'Pass').waitFor();
    assert.equal((await savedGame(page)).outcome, null);
  });

  it('proposes dead stones; a change clears acceptance, and both must accept', async (t) => {
    const page = await open(t, { ...PHONE, ...inGame(AGREEING) });
    await shows(page, 'As marked: Black 45, White 41.5.');
    await assertFitsScreen(page);
    await assertAccessible(page);
    await button(page, 'Black accepts').tap();
    await cell(page, 'H5').tap();
    await shows(page, 'As marked: Black 33, White 42.5.');
    await cell(page, 'H5').tap();
    await page.reload();
    await button(page, 'White accepts').tap();
    assert.equal((await savedGame(page)).outcome, null);
    await button(page, 'Black accepts').tap();
    assert.deepEqual((await scoreRows(page)).slice(1), [
      'Black 22 23 0 45',
      'White 18 18 5.5 41.5',
    ]);
  });

  it('after "play on", two passes count the board as it stands', async (t) => {
    const page = await open(t, inGame(AGREEING));
    await button(page, 'Play on').click();
    await button(page, 'Pass').click();
    await button(page, 'Pass anyway').click();
    await button(page, 'Pass').click();
    await announces(page, 'White wins (by 9.5 points)');
  });

  it('the computer accepts its own reading, and plays on if it is disputed', async (t) => {
    const agreed = await open(t, inGame({ ...AGREEING, ...MEDIUM }));
    await button(agreed, 'Accept').click();
    await announces(agreed, 'You win (by 3.5 points)');

    const disputed = await open(t, inGame({ ...AGREEING, ...MEDIUM }));
    await button(disputed, 'Accept').waitFor();
    await click(disputed, 'D5');
    await button(disputed, 'Accept').click();
    await button(disputed, 'Pass').waitFor();
    await disputed.locator('.board-cells [aria-label^="H5"][aria-label*="dead"]').waitFor();
    await shows(disputed, 'No agreement, so play goes on.');
    assert.equal((await savedGame(disputed)).outcome, null);
  });
});
