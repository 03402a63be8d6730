// The program opens whatever a release stored. Run it under `tests/store/postgres.sh run`.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, newToken } from '../server/support/client.mjs';
import { newFolder, postgres, serverFor } from '../server/support/server.mjs';
import { assertKept, playInTerminal, Release, readModel } from './support.mjs';

/** @typedef {Record<string, any>} State */

/** Longer than any test takes. */
const SLACK_MS = 900_000;

/** @param {State} now @param {State} then @param {string} name */
function assertSameGame(now, then, name) {
  const { updatedAt, expiresAt, events, players, clocks, ...lasting } = then;
  assertKept(now, lasting, name);
  for (const colour of ['black', 'white']) {
    assert.equal(now.players[colour]?.name, players[colour]?.name, name);
    if (!clocks) continue;
    const allowed = clocks.running === colour ? SLACK_MS : 0;
    assert.ok(Math.abs(now.clocks[colour] - clocks[colour]) <= allowed, `${name}: ${colour}`);
  }
  assert.equal(now.clocks?.running, clocks?.running, name);
}

/**
 * @param {import('node:test').TestContext} t
 * @param {string} database
 * @param {Record<string, {tokens: Record<string, string>, state: State}>} games
 */
async function assertServed(t, database, games) {
  const client = await Client.connect((await serverFor(t, ['--db', database])).url);
  /** @param {string} name @param {string} colour @param {string} game */
  function sit(name, colour, game = games[name].state.game) {
    client.token = games[name].tokens[colour];
    return client.open(game);
  }
  /** @param {string} type @param {State} fields */
  const act = (type, fields = {}) => client.must(client.action(type, fields));

  for (const [name, { tokens, state }] of Object.entries(games))
    for (const colour of Object.keys(tokens)) {
      assert.equal((await sit(name, colour)).colour, colour);
      assertSameGame(client.state, state, name);
    }

  await sit('fischer', 'black');
  await act('move', { point: 'G3' });
  assert.deepEqual(client.state.moves, [...games.fischer.state.moves, 'G3']);
  await sit('marking', 'white');
  await act('accept-dead');
  assertKept(client.state.result, { winner: 'black', margin: 3.5 }, 'marking');
  const { rematch } = games.resignedWithRematch.state;
  assert.equal((await sit('resignedWithRematch', 'black', rematch)).colour, 'white');
  const { game } = await client.must({ type: 'find', code: games.invitation.state.code });
  assert.equal((await client.must({ type: 'join', game, token: newToken() })).colour, 'black');
  await client.close();
}

for (const release of Release.all()) {
  const { version, shown } = release;

  test(`the games in ${version}'s SQLite database are whole, and go on`, (t) =>
    assertServed(t, release.sqliteCopy(), shown.sqlite));

  test(`the games in ${version}'s PostgreSQL database are whole, and go on`, async (t) => {
    const database = await postgres('create');
    await postgres('sql', database, release.text('games.sql'));
    await postgres('sql', database, release.redating());
    await assertServed(t, database, shown.postgresql);
  });

  test(`${version}'s terminal game resumes, with its level, colour and rules`, () => {
    const home = newFolder();
    mkdirSync(join(home, 'nefes/games'), { recursive: true });
    copyFileSync(release.path('terminal.sgf'), join(home, 'nefes/games/game.sgf'));
    const said = playInTerminal(home, 'list\ncount\nresign\nresign\n', '--resume');
    assert.ok(said.includes(shown.terminal), said);
    assert.match(said, /Medium/);
    assert.match(said, /^White: .*Komi 3\.5 \+ Handicap 2 =/m);
    assert.match(said, /Black wins \(by resignation\)|computer wins \(by resignation\)/);
  });

  test(`${version}'s model likes the same moves`, async () => {
    assert.deepEqual(await readModel(release.path('model.bin')), shown.model);
  });
}
