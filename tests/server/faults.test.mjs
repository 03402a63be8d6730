// Games in flight while servers are killed: no acknowledged event is lost, doubled or reordered.
// Run it under `tests/store/postgres.sh run`; NEFES_KILLS=100 gives the full test.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, newId, newToken } from './support/client.mjs';
import { eventually, newSqlite, postgres, Server } from './support/server.mjs';

/** @typedef {import('./support/client.mjs').Message} Message */

const KILLS = Number(process.env.NEFES_KILLS ?? 8);
const TABLES = 8;
const ROUNDS = 30;

/** Two joins, then moves along the first and last lines. A phrase, unlike a move, could be doubled. */
const SCRIPT = [
  { type: 'join', colour: 'black' },
  { type: 'join', colour: 'white' },
  ...Array.from({ length: ROUNDS }, (_, i) => [
    { type: 'move', colour: 'black', point: `${'ABCDEFGHJK'[i % 10]}${1 + Math.floor(i / 10)}` },
    { type: 'say', colour: 'white', phrase: 'thinking' },
    { type: 'move', colour: 'white', point: `${'ABCDEFGHJK'[i % 10]}${19 - Math.floor(i / 10)}` },
  ]).flat(),
].map((event, i) => ({ seq: i + 1, ...event }));

/** @typedef {{servers: Server[], running: boolean, acknowledged: number, resent: number, found: number}} World */

/** A player who reconnects and resends, as the protocol asks. */
class Player {
  token = newToken();
  /** @type {Client | undefined} */
  client;

  /** @param {World} world @param {number} home @param {{id?: string, seq: number}} game */
  constructor(world, home, game) {
    this.world = world;
    this.home = home % world.servers.length;
    this.game = game;
  }

  /** The client, once it shows every acknowledged event. */
  async ready() {
    const { game } = this;
    if (this.client?.socket.readyState !== 1)
      this.client = await Client.connect(this.world.servers[this.home].url).catch(() => undefined);
    const { client } = this;
    if (client && game.id && !client.state.game) {
      const known = game.seq;
      const { type, seq } = await client.ask({
        type: 'open',
        game: game.id,
        token: this.token,
        since: 0,
      });
      if (type !== 'ok') return undefined;
      assert(seq >= known, `event ${known} was acknowledged, but the game ends at ${seq}`);
    }
    return (client?.state.seq ?? 0) >= game.seq ? client : undefined;
  }

  /** @param {Message} request */
  async deliver(request) {
    for (let tries = 0; ; tries++) {
      const client = await eventually('a server that is up to date', () => this.ready());
      if (tries > 0) this.world.resent++;
      if (tries > 0 && client.state.seq > this.game.seq) this.world.found++;
      const reply = await client.ask(request);
      if (reply.type === 'ok') return reply;
      assert(reply.type === 'closed' || reply.retry, JSON.stringify(reply));
      await sleep(20);
    }
  }
}

/** Plays the script until the world stops. @param {World} world @param {number} table */
async function playGame(world, table) {
  /** @type {Player['game']} */
  const game = { seq: 0 };
  const players = [0, 1].map((i) => new Player(world, table + i, game));
  for (const { seq, colour, ...fields } of SCRIPT) {
    const player = players[colour === 'black' ? 0 : 1];
    const request =
      seq === 1
        ? { type: 'create', settings: { size: 19 } }
        : { ...fields, game: game.id, after: game.seq };
    const reply = await player.deliver({ ...request, id: newId(), token: player.token });
    assert.equal(reply.seq, seq);
    Object.assign(game, { id: reply.game, seq });
    world.acknowledged++;
    if (!world.running) break;
  }
  await Promise.all(players.map(({ client }) => client?.close()));
  return game;
}

/** @param {World} world @param {number} count */
async function progress(world, count) {
  const goal = world.acknowledged + count;
  await eventually('play to go on', () => world.acknowledged >= goal);
}

/** @param {import('node:test').TestContext} t @param {string} database @param {number} count */
async function endure(t, database, count) {
  const start = () => Server.start(['--db', database, '--players-per-address', '10000']);
  const servers = await Promise.all(Array.from({ length: count }, start));
  const world = { servers, running: true, acknowledged: 0, resent: 0, found: 0 };
  t.after(() => {
    world.running = false;
    for (const server of servers) server.child.kill('SIGKILL');
  });
  /** @type {Player['game'][]} */
  const games = [];
  const playing = Array.from({ length: TABLES }, async (_, table) => {
    while (world.running) games.push(await playGame(world, table));
  });
  const killing = async () => {
    for (let kill = 0; kill < KILLS; kill++) {
      await progress(world, 20 + ((kill * 37) % 60));
      if (count > 1 && kill % 20 === 3) {
        await postgres('crash');
        await postgres('start');
        await progress(world, 50);
      }
      await servers[kill % count].stop('SIGKILL');
      servers[kill % count] = await start();
    }
    world.running = false;
  };
  await Promise.all([killing(), ...playing]);

  for (const server of servers) await server.stop('SIGKILL');
  servers[0] = await start();
  const auditor = await Client.connect(servers[0].url);
  for (const { id, seq } of games) {
    await eventually(
      'the game',
      async () => (await auditor.ask({ type: 'open', game: id, since: 0 })).type === 'ok',
    );
    assert.deepEqual(auditor.state.events, SCRIPT.slice(0, seq));
  }
  assert(world.resent > 0);
  t.diagnostic(
    `${KILLS} kills, ${games.length} games, ${world.acknowledged} events; ${world.resent} sent again, of which ${world.found} were stored already`,
  );
}

test('on SQLite', (t) => endure(t, newSqlite(), 1));
test('on PostgreSQL, with two servers and crashes of the database', async (t) =>
  endure(t, await postgres('create'), 2));
