// Clocks and deadlines while servers stop. Run it under `tests/store/postgres.sh run`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Pair } from './support/client.mjs';
import { ageAcceptances, newSqlite, postgres, serverFor, sqlite } from './support/server.mjs';

const CLOCK_MS = 5000;
const TIMED = { settings: { clock: { type: 'byoyomi', main: 0, period: 5, periods: 1 } } };
const FIRST_SCHEMA = readFileSync(new URL('../store/schema-1.sql', import.meta.url), 'utf8');

const DATABASES = {
  SQLite: { create: async () => newSqlite(), sql: sqlite },
  PostgreSQL: {
    create: () => postgres('create'),
    sql: (/** @type {string} */ url, /** @type {string} */ text) => postgres('sql', url, text),
  },
};

describe('time', { concurrency: true }, () => {
  for (const [name, { create, sql }] of Object.entries(DATABASES)) {
    for (const signal of /** @type {const} */ (['SIGTERM', 'SIGKILL']))
      it(`stands still after ${signal} on ${name}, so a waiting move lands; then it goes on`, async (t) => {
        const database = await create();
        const first = await serverFor(t, ['--db', database]);
        const pair = await Pair.seat(first.url, TIMED);
        await pair.play('E5 C3');
        await first.stop(signal);
        const move = pair.host.action('move', { point: 'G7' });
        await sleep(CLOCK_MS);
        const back = await Client.connect((await serverFor(t, ['--db', database])).url);
        await back.open(pair.game);
        await back.must(move);
        assert.deepEqual(back.state.moves, ['E5', 'C3', 'G7']);
        const { result } = await back.sees((state) => state.result);
        assert.deepEqual(result, { reason: 'time', winner: 'black' });
      });

    it(`is kept for a game that the first release left running on ${name}`, async (t) => {
      const database = await create();
      await sql(
        database,
        `${FIRST_SCHEMA}
        INSERT INTO nefes_events VALUES
          (42, 5, 1798196404000, 'move', 2, 20, 15, NULL, NULL),
          (42, 6, 1798196424000, 'move', 1, 60, 16, NULL, NULL),
          (42, 7, 1798196425000, 'ask-undo', 1, 0, 17, NULL, NULL),
          (42, 8, 1798196426000, 'accept-undo', 2, 0, 18, NULL, NULL);
        UPDATE nefes_events SET at = at - 100000000000`,
      );
      const black = await Client.connect((await serverFor(t, ['--db', database])).url);
      black.token = '1'.padStart(32, '0');
      await black.open('00000000001a');
      const { black: left, white } = black.state.clocks;
      assert.equal(white, 308_000, 'with the increment that its undo gave');
      assert(left > 260_000 && left <= 290_000, `${left}`);
      await black.must(black.action('move', { point: 'G7' }));
      assert.equal(black.state.turn, 'white');
    });
  }

  it('stands still while the only server is frozen, and the players are told so', async (t) => {
    const server = await serverFor(t);
    const pair = await Pair.seat(server.url, TIMED);
    const before = await pair.play('E5 C3');
    server.child.kill('SIGSTOP');
    await sleep(CLOCK_MS);
    server.child.kill('SIGCONT');
    assert.equal((await pair.host.sees((state) => state !== before)).result, null);
    await pair.play('G7');
  });

  it('goes on while one of two servers runs', async (t) => {
    const database = await postgres('create');
    const [one, other] = await Promise.all([1, 2].map(() => serverFor(t, ['--db', database])));
    const pair = await Pair.seat(one.url, TIMED);
    await pair.play('E5 C3');
    await one.stop('SIGKILL');
    const beats = async () =>
      Number(await postgres('sql', database, 'SELECT beat_at - downtime FROM nefes_schema'));
    const end = (await beats()) + CLOCK_MS + 2000;
    while ((await beats()) < end) await sleep(500);
    await other.stop('SIGKILL');
    const back = await Client.connect((await serverFor(t, ['--db', database])).url);
    await back.open(pair.game);
    assert.deepEqual(back.state.result, { reason: 'time', winner: 'white' });
  });

  it('ends an unanswered marking with the right marks, not those of the player who stayed', async (t) => {
    const database = newSqlite();
    const first = await serverFor(t, ['--db', database]);
    const pair = await Pair.seat(first.url, { settings: { size: 7, agreeDead: true } });
    await pair.play('D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D6 E6 D7 E7 B2 F2 B6 F6 B4 A1 C4 G4 pass pass');
    await pair.act(pair.guest, 'mark-dead', { point: 'D4' });
    const { answerWithin, adjudicated } = await pair.act(pair.guest, 'accept-dead');
    assert(answerWithin > 150_000 && answerWithin <= 180_000 && !adjudicated);
    assert.equal(await pair.guest.refusal(pair.guest.action('adjudicate')), 'bad-message');
    await first.stop();
    await ageAcceptances(database);

    const back = await Client.connect((await serverFor(t, ['--db', database])).url);
    const { summary } = await back.must({ type: 'summary', game: pair.game });
    assert.deepEqual(summary.result, { reason: 'count', winner: 'black', margin: 1.5 });
    assert.deepEqual(
      [summary.marking.dead, summary.adjudicated, summary.answerWithin],
      [['A1'], true, null],
    );
  });
});
