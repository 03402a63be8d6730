// Games and tournaments in flight while servers are killed: no acknowledged event is lost, doubled or
// reordered, no result is lost, and no round is paired twice.
// Run it under `tests/store/postgres.sh run`; NEFES_KILLS=100 gives the full test.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, newId, newToken } from './support/client.mjs';
import { eventually, newSqlite, postgres, Server } from './support/server.mjs';

/** @typedef {import('./support/client.mjs').Message} Message */

const KILLS = Number(process.env.NEFES_KILLS ?? 8);
const TABLES = 8;
const TOURNAMENTS = 4;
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

/** @typedef {{servers: Server[], running: boolean, acknowledged: number, orders: number, resent: number, found: number}} World */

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

/**
 * Plays rounds until the world stops. The host has two devices, on different servers if there are two.
 * @param {World} world
 */
async function playTournament(world) {
  const people = Array.from({ length: 6 }, (_, i) => new Player(world, i, { seq: 0 }));
  const [host, laptop] = [
    people[0],
    Object.assign(new Player(world, 1, { seq: 0 }), { token: people[0].token }),
  ];
  /** @type {(who: Player, type: string, fields?: Message) => Promise<Message>} */
  const order = async (who, type, fields) => {
    const reply = await who.deliver({ type, id: newId(), token: who.token, ...fields });
    world.orders++;
    return reply;
  };
  const { room } = await order(host, 'create-room', { name: '0' });
  for (let i = 1; i < people.length; i++)
    await order(people[i], 'join-room', { room, name: `${i}` });
  await order(host, 'begin-tournament', { room, tournament: 2, format: 'swiss' });
  const list = async (who = host) =>
    (await order(who, 'export-room', { room, format: 'pairings' })).pairings;
  /** As they were first shown, with the results that were acknowledged. @type {Message[]} */
  const expected = [];
  for (let round = 1; round <= ROUNDS && world.running; round++) {
    await Promise.all(
      [host, laptop].map((device) => order(device, 'pair', { room, tournament: 2, round })),
    );
    const fresh = (await list(laptop)).slice(expected.length);
    assert.deepEqual(
      fresh.map((/** @type {Message} */ pairing) => pairing.round),
      [round, round, round],
    );
    const [played, decreed] = fresh.filter((/** @type {Message} */ { game }) => game);
    await order(people[played.black], 'resign', { game: played.game, after: 2 });
    await order(host, 'set-result', {
      room,
      tournament: 2,
      pairing: decreed.index,
      result: 'draw',
    });
    played.result = 'white';
    Object.assign(decreed, { result: 'draw', decreed: true });
    expected.push(...fresh);
    // Another server's game reaches the room a moment later.
    await eventually('the result', async () => (await list())[played.index].result !== 'open');
  }
  await Promise.all([laptop, ...people].map(({ client }) => client?.close()));
  return { room, expected };
}

/** Rooms are slower to come back than games, so both must move. @param {World} world @param {number} count */
async function progress(world, count) {
  const [events, orders] = [world.acknowledged + count, world.orders + count / 4];
  await eventually('play to go on', () => world.acknowledged >= events && world.orders >= orders);
}

/** @param {import('node:test').TestContext} t @param {string} database @param {number} count */
async function endure(t, database, count) {
  const start = () => Server.start(['--db', database, '--players-per-address', '10000']);
  const servers = await Promise.all(Array.from({ length: count }, start));
  const world = { servers, running: true, acknowledged: 0, orders: 0, resent: 0, found: 0 };
  t.after(() => {
    world.running = false;
    for (const server of servers) server.child.kill('SIGKILL');
  });
  /** @type {Player['game'][]} */
  const games = [];
  const playing = Array.from({ length: TABLES }, async (_, table) => {
    while (world.running) games.push(await playGame(world, table));
  });
  /** @type {Awaited<ReturnType<typeof playTournament>>[]} */
  const tournaments = [];
  const competing = Array.from({ length: TOURNAMENTS }, async () => {
    while (world.running) tournaments.push(await playTournament(world));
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
  await Promise.all([killing(), ...playing, ...competing]);

  for (const server of servers) await server.stop('SIGKILL');
  servers[0] = await start();
  // A socket each: one for all would pass its limit on messages.
  for (const { id, seq } of games) {
    const auditor = await Client.connect(servers[0].url);
    await eventually(
      'the game',
      async () => (await auditor.ask({ type: 'open', game: id, since: 0 })).type === 'ok',
    );
    assert.deepEqual(auditor.state.events, SCRIPT.slice(0, seq));
    await auditor.close();
  }
  const auditor = await Client.connect(servers[0].url);
  for (const { room, expected } of tournaments)
    assert.deepEqual(
      (await auditor.must({ type: 'export-room', room, format: 'pairings' })).pairings,
      expected,
    );
  const rounds = tournaments.flatMap(({ expected }) => expected).length / 3;
  assert(world.resent > 0 && rounds > TOURNAMENTS, `only ${rounds} rounds were paired`);
  t.diagnostic(
    `${KILLS} kills, ${games.length} games, ${world.acknowledged} events, ${rounds} rounds; ${world.resent} sent again, of which ${world.found} were stored already`,
  );
}

test('on SQLite', (t) => endure(t, newSqlite(), 1));
test('on PostgreSQL, with two servers and crashes of the database', async (t) =>
  endure(t, await postgres('create'), 2));
