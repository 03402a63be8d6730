// Whole online games through the protocol, as docs/protocol.md describes them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Client, newToken, Pair } from './support/client.mjs';
import { eventually, newSqlite, serverFor } from './support/server.mjs';

test('an invitation is found by its code, and only joining takes the seat', async (t) => {
  const { url } = await serverFor(t);
  const [host, friend, late] = await Promise.all([1, 2, 3].map(() => Client.connect(url)));
  const clock = { type: 'byoyomi', main: 60, period: 30, periods: 3 };
  const settings = {
    size: 13,
    handicap: 3,
    komi: -7,
    counting: 'enclosed',
    agreeDead: true,
    firstCapture: true,
    clock,
  };
  const ours = { ruleset: 'nefes', ko: 'positional', suicide: false, compensation: 'each' };
  const game = await host.host({ settings, colour: 'white', name: 'Əli' });
  const code = host.state.code.replace(/\d{4}/, '$& ');
  assert.equal((await friend.must({ type: 'find', code })).game, game);

  assert.equal((await friend.open(game)).colour, null);
  assert.deepEqual(friend.state.settings, { ...settings, ...ours });
  assert.deepEqual(friend.state.players, { black: null, white: { name: 'Əli', connected: true } });
  assert.equal(friend.state.phase, 'waiting');
  assert.equal(await host.refusal(host.action('move', { point: 'E5' })), 'not-now');

  const join = { type: 'join', game, token: friend.token, name: 'Ayşe' };
  assert.equal((await friend.must(join)).colour, 'black');
  assert.equal((await friend.must(join)).seq, 2);
  await host.sees((state) => state.players.black?.connected);
  assert.equal(host.state.turn, 'white');
  assert.deepEqual(host.state.clocks, { black: 150_000, white: 150_000, running: null });

  assert.equal(await late.refusal({ ...join, token: late.token }), 'seat-taken');
  await late.open(game);
  assert.equal(await late.refusal(late.action('resign')), 'not-a-player');
  await host.must(host.action('move', { point: 'g7' }));
  assert.deepEqual((await late.sees((state) => state.seq === 3)).moves, ['G7']);
});

test('a game is counted, and its rematch swaps the colours', async (t) => {
  const { url } = await serverFor(t);
  const pair = await Pair.seat(url, { settings: { size: 5 }, name: 'Host' });
  const { host, guest } = pair;
  const end = await pair.play('C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass pass');
  assert.deepEqual(end.result, { reason: 'count', winner: 'white', margin: 0.5 });

  assert.equal((await pair.act(host, 'ask-rematch')).rematchAskedBy, 'black');
  const { rematch } = await pair.act(guest, 'ask-rematch');
  assert.equal((await host.open(rematch)).colour, 'white');
  assert.equal((await guest.open(rematch)).colour, 'black');
  assert.equal(guest.state.players.white.name, 'Host');
  assert.deepEqual((await pair.act(guest, 'move', { point: 'C3' })).moves, ['C3']);
  assert.deepEqual((await pair.act(host, 'resign')).result, {
    reason: 'resignation',
    winner: 'black',
  });
});

test('dead stones are agreed, and an acceptance of an old marking is stale', async (t) => {
  const pair = await Pair.seat((await serverFor(t)).url, {
    settings: { size: 5, agreeDead: true },
  });
  const { host, guest } = pair;
  const marking = await pair.play('C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass');
  assert.deepEqual(marking.marking, { dead: [], accepted: [], touched: false });
  const early = guest.action('accept-dead');
  await pair.act(host, 'mark-dead', { point: 'A3' });
  assert.equal(await guest.refusal(early), 'stale');
  await pair.act(host, 'accept-dead');
  const end = await pair.act(guest, 'accept-dead');
  assert.deepEqual(end.marking, { dead: ['A3'], accepted: ['black', 'white'], touched: true });
  assert.deepEqual(end.result, { reason: 'count', winner: 'white', margin: 0.5 });
});

test('a refused move says why, and changes nothing', async (t) => {
  const pair = await Pair.seat((await serverFor(t)).url);
  const { host, guest } = pair;
  const { seq } = await pair.play('B1 C1 A2 D2 B3 C3 C2 B2');
  assert.equal(await guest.refusal(guest.action('move', { point: 'H8' })), 'not-your-turn');
  for (const [point, legality, repeats] of [
    ['C2', 'repeats', 7],
    ['B1', 'occupied'],
    ['K1', 'off-board'],
  ]) {
    const reply = await host.ask(host.action('move', { point }));
    assert.deepEqual(
      [reply.reason, reply.legality, reply.repeats],
      ['illegal-move', legality, repeats],
    );
  }
  assert.equal((await host.open(pair.game)).seq, seq);
});

test('after a restart the game is there, and what is sent again is done once', async (t) => {
  const database = newSqlite();
  const first = await serverFor(t, ['--db', database]);
  const pair = await Pair.seat(first.url);
  const { host, guest, game } = pair;
  const move = host.action('move', { point: 'E5' });
  await Promise.all([host.must(move), host.ask({ type: 'ping' })]);
  await guest.sees((state) => state.moveCount === 1);
  await pair.play('C3');
  await pair.act(host, 'ask-undo');
  assert.deepEqual((await pair.act(guest, 'accept-undo')).moves, []);
  await pair.act(guest, 'say', { phrase: 'oops' });
  await first.stop('SIGKILL');

  const again = await Client.connect((await serverFor(t, ['--db', database])).url);
  assert.equal((await again.must({ type: 'create', token: host.token })).game, game);
  await again.must(move);
  assert.equal((await again.open(game, { token: host.token, since: 5 })).colour, 'black');
  assert.deepEqual(again.state.moves, []);
  assert.deepEqual(again.state.events, [
    { seq: 6, type: 'accept-undo', colour: 'white' },
    { seq: 7, type: 'say', colour: 'white', phrase: 'oops' },
  ]);
});

test('a player is connected while any of their devices is', async (t) => {
  const server = await serverFor(t);
  const { host, guest, game } = await Pair.seat(server.url);
  const phone = await Client.connect(server.url);
  await phone.open(game, { token: guest.token });
  await guest.close();
  await eventually('the close', async () => (await server.metric('nefes_sockets')) === 2);
  await host.open(game);
  assert.equal(host.state.players.white.connected, true);
  await phone.must({ type: 'leave' });
  await host.sees((state) => !state.players.white.connected);
  await host.close();
  await eventually(
    'the game to leave memory',
    async () => (await server.metric('nefes_games_open')) === 0,
  );
});

test('summaries list my games without opening them', async (t) => {
  const { url } = await serverFor(t);
  const pair = await Pair.seat(url);
  await pair.play('E5');
  const { game, guest } = pair;
  const other = await Client.connect(url);
  const { colour, summary } = await other.must({ type: 'summary', game, token: guest.token });
  assert.deepEqual(
    [colour, summary.turn, summary.moveCount, summary.moves],
    ['white', 'white', 1, undefined],
  );
  assert.deepEqual(other.state, {});
  assert.equal(await other.refusal({ type: 'summary', game: '0123456789ab' }), 'unknown-game');

  const unwanted = await other.host();
  await other.must(other.action('cancel'));
  assert.equal(other.state.phase, 'cancelled');
  assert.equal(await guest.refusal({ type: 'join', game: unwanted, token: newToken() }), 'not-now');
});

test('the server ends a game on time, whether or not anyone is there', async (t) => {
  const { url } = await serverFor(t);
  const settings = { clock: { type: 'fischer', main: 1, increment: 0 } };
  const [left, watched] = await Promise.all([1, 2].map(() => Pair.seat(url, { settings })));
  await left.play('E5 C3');
  await Promise.all([left.host.close(), left.guest.close()]);
  await watched.play('E5 C3');
  const end = await watched.guest.sees((state) => state.result);
  assert.deepEqual(end.result, { reason: 'time', winner: 'white' });
  assert.deepEqual(end.clocks, { black: 0, white: 1000, running: null });
  const { summary } = await watched.host.must({ type: 'summary', game: left.game });
  assert.deepEqual(summary.result, end.result);
});

test('tokens reach neither the opponent, the log nor the disk; names stay text', async (t) => {
  const database = newSqlite();
  const server = await serverFor(t, ['--db', database]);
  const name = `'); DROP TABLE x;-- <b>"\\]$1%s`;
  const { host, guest, game } = await Pair.seat(server.url, { name });
  assert.equal(guest.state.players.black.name, name);
  await server.stop();
  const stored = readFileSync(database);
  assert(stored.includes(name));
  for (const seen of [JSON.stringify(guest.received), server.output, stored])
    assert(!seen.includes(host.token));
  assert.doesNotMatch(JSON.stringify(guest.received), /[0-9a-f]{32}/);
  assert(!server.output.includes(game));
});
