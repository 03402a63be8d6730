// Several servers on one PostgreSQL. Run it under `tests/store/postgres.sh run`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client, newToken, Pair } from './support/client.mjs';
import { playThroughOutage } from './support/outage.mjs';
import { complaint, eventually, postgres, serverFor } from './support/server.mjs';

/** @param {import('node:test').TestContext} t */
async function twoServers(t) {
  const database = await postgres('create');
  const [one, other] = await Promise.all([1, 2].map(() => serverFor(t, ['--db', database])));
  return { database, one, other, pair: await Pair.seat(one.url, {}, other.url) };
}

test('two players on different servers play, and see each other come and go', async (t) => {
  const { one, other, pair } = await twoServers(t);
  const { host, guest, game } = pair;
  await pair.play('E5 C3');
  await host.sees((state) => state.players.white.connected);
  await guest.sees((state) => state.players.black.connected);
  await guest.close();
  await host.sees((state) => !state.players.white.connected);

  const back = await Client.connect(other.url);
  await back.open(game, { token: guest.token });
  await back.sees((state) => state.players.black.connected);
  await host.sees((state) => state.players.white.connected);
  await other.stop('SIGKILL');
  await host.sees((state) => !state.players.white.connected);
  assert.equal(await one.metric('nefes_database_up'), 1);
});

test('a seat or a turn that is taken on both servers at once goes to one', async (t) => {
  const { pair } = await twoServers(t);
  const clients = [pair.host, pair.guest];
  for (let round = 0; round < 10; round++) {
    const game = await pair.host.host();
    const joins = await Promise.all(
      clients.map((each) => each.ask({ type: 'join', game, token: newToken() })),
    );
    assert.deepEqual(joins.map(({ reason }) => reason ?? 'ok').sort(), ['ok', 'seat-taken']);
    const moves = await Promise.all(
      clients.map((each, i) =>
        each.ask(pair.host.action('move', { point: `A${i + 1}`, after: 2 })),
      ),
    );
    assert.deepEqual(moves.map(({ reason }) => reason ?? 'ok').sort(), ['not-your-turn', 'ok']);
  }
});

test('a database that is away refuses the move, and both servers recover', async (t) => {
  const { one, pair } = await twoServers(t);
  await playThroughOutage(
    one,
    pair,
    () => postgres('crash'),
    () => postgres('start'),
  );
  await pair.guest.sees((state) => state.players.black.connected);
  await pair.host.sees((state) => state.players.white.connected);
});

test('after a backup is restored, the boards go back to what it holds', async (t) => {
  const { database, pair } = await twoServers(t);
  await pair.play('E5 C3');
  await postgres('sql', database, 'DELETE FROM nefes_events WHERE seq > 2');
  assert.equal(await pair.host.refusal(pair.host.action('move', { point: 'G7' })), 'stale');
  assert.deepEqual(pair.host.state.moves, []);
});

test('an invitation expires after seven days, and is then deleted', async (t) => {
  const { database, one, pair } = await twoServers(t);
  const game = await pair.host.host();
  await pair.host.close();
  const age = (/** @type {number} */ hours) =>
    postgres(
      'sql',
      database,
      `UPDATE nefes_games SET created_at = created_at - ${hours * 3600_000}`,
    );
  await age(7 * 24);
  assert.equal(await pair.guest.refusal({ type: 'join', game, token: newToken() }), 'not-now');
  assert.equal((await pair.guest.must({ type: 'summary', game })).summary.phase, 'expired');
  await age(2);
  await serverFor(t, ['--db', database]);
  const client = await Client.connect(one.url);
  await eventually(
    'the sweep',
    async () => (await client.refusal({ type: 'summary', game })) === 'unknown-game',
  );
  await client.open(pair.game);
  assert.deepEqual([client.state.phase, client.state.code], ['playing', null]);
});

test('a wrong URL is explained without its password', async () => {
  const place = `?host=${process.env.NEFES_POSTGRES}&port=5432`;
  for (const [url, why] of [
    [`postgresql://nefes:hunter2@/absent${place}`, /"absent" does not exist/],
    [`postgresql://nefes:hunter2%zz@/postgres${place}`, /malformed/],
  ]) {
    const said = await complaint(1, 'serve', '--port', '0', '--db', `${url}`);
    assert.match(said, new RegExp(why));
    assert(!said.includes('hunter2'), said);
  }
});
