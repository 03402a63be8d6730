// Rooms, and pairing strangers. Run it under `tests/store/postgres.sh run`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client, newToken } from './support/client.mjs';
import { Member } from './support/room.mjs';
import { eventually, newSqlite, postgres, serverFor, sqlite } from './support/server.mjs';

/** @typedef {import('./support/client.mjs').Message} Message */

/** A host and pupils, dealt out among the servers. @param {string[]} urls @param {number} count */
async function classOn(urls, count) {
  const host = await Member.host(urls[0], { title: '5-A' });
  const pupils = [];
  for (let i = 1; i <= count; i++)
    pupils.push(await Member.join(urls[i % urls.length], host.room, `P${i}`));
  await host.sees(
    ({ members }) => members.filter((/** @type {Message} */ m) => m.present).length === count + 1,
  );
  return { host, pupils };
}

/** @param {import('node:test').TestContext} t */
async function twoServers(t) {
  const database = await postgres('create');
  return [
    (await serverFor(t, ['--db', database])).url,
    (await serverFor(t, ['--db', database])).url,
  ];
}

test('a class on two servers is paired once, and its wall and standings follow the games', async (t) => {
  const urls = await twoServers(t);
  const { host, pupils } = await classOn(urls, 5);
  const wall = await Member.open(urls[1], host.room, { wall: true });
  const laptop = await Member.open(urls[1], host.room, { token: host.client.token });
  await Promise.all(
    [host, laptop, host].map((device) => device.must('pair', { tournament: 1, round: 1 })),
  );
  assert.equal(host.inside.pairings.length, 3);

  // All sit down first: a game that Black has resigned is no longer there for White to open.
  const seats = await Promise.all(
    pupils.map(async (pupil) => ({ pupil, pairing: await pupil.sitDown() })),
  );
  for (const { pupil, pairing } of seats) {
    const { game, black, rung } = pairing;
    if (black !== pupil.you) continue;
    await pupil.act('move', { point: 'E5' });
    if (rung)
      assert.deepEqual((await pupil.client.sees((state) => state.moveCount === 2)).players.white, {
        name: 'Nəfəs',
        rung,
        connected: true,
      });
    await eventually('the move on the wall', () =>
      wall.client.received.some(
        (m) => m.type === 'board' && m.game === game && m.moves[0] === 'E5',
      ),
    );
    await pupil.act('resign');
  }
  const { standings } = await wall.sees(({ pairings }) =>
    pairings.every((/** @type {Message} */ p) => p.result === 'white'),
  );
  assert.deepEqual(
    standings.map((/** @type {Message} */ row) => row.wins),
    [1, 1, 0, 0, 0],
  );
  assert(!JSON.stringify(wall.client.received).includes('token'));
});

test('members challenge each other, and only the host runs the room', async (t) => {
  const { url } = await serverFor(t);
  const {
    host,
    pupils: [a, b],
  } = await classOn([url], 2);
  await a.must('challenge', { member: b.you });
  await b.must('decline-challenge', { member: a.you });
  assert.equal(await b.refusal('accept-challenge', { member: a.you }), 'not-now');
  await a.must('challenge', { member: b.you });
  for (let tap = 0; tap < 2; tap++) await b.must('accept-challenge', { member: a.you });
  assert.equal((await a.sitDown()).game, (await b.sitDown()).game);
  assert.equal(a.client.state.room, host.room);

  for (const [type, fields] of Object.entries({
    'set-room': { locked: true },
    'remove-member': { member: 2 },
    'hand-over': { member: 1 },
    'set-member': { member: 1, name: 'x' },
    'set-tasks': { tasks: [] },
    'show-board': {},
  }))
    assert.equal(await a.refusal(type, fields), 'not-the-host', type);
  const late = await Member.open(url, host.room);
  for (const [name, reason] of [
    ['P1', 'name-taken'],
    ['', 'bad-name'],
    ['P1 ', 'bad-name'],
  ])
    assert.equal(await late.refusal('join-room', { name }), reason);
  assert.equal(await late.refusal('challenge', { member: 1 }), 'not-a-member');
  assert.equal(
    await host.refusal('show-board', { board: { size: 2, stones: '....', marks: 'hi!!' } }),
    'bad-message',
  );

  await host.must('set-room', { locked: true });
  await host.must('remove-member', { member: b.you });
  await b.sees((inside) => inside === null);
  assert.equal(host.inside.pairings.length, 0);
  assert.equal(await b.refusal('join-room', { name: 'Back' }), 'room-locked');
  assert.equal(await b.refusal('export-room', { format: 'csv' }), 'room-locked');
  await host.must('hand-over', { member: a.you });
  assert.equal(await host.refusal('set-room', { locked: false }), 'not-the-host');
  await a.must('set-room', { locked: false });
});

test('a room outlasts a restart, and finds the results that came while nobody was in it', async (t) => {
  const database = ['--db', newSqlite()];
  const first = await serverFor(t, database);
  const { host, pupils } = await classOn([first.url], 2);
  const board = { size: 2, stones: 'X..O', marks: '*A..' };
  await host.must('begin-tournament', { tournament: 2, format: 'swiss', settings: { size: 13 } });
  await host.must('set-tasks', { tasks: ['lesson/ko', 'puzzle/1fa5c9f0'] });
  await pupils[0].must('finish-task', { task: 'puzzle/1fa5c9f0' });
  await host.must('show-board', { board });
  await host.must('pair', { tournament: 2, round: 1 });
  await pupils[0].sitDown();
  for (const member of [host, ...pupils]) await member.must('leave-room');
  await pupils[0].act('resign');
  await first.stop('SIGKILL');

  const { url } = await serverFor(t, database);
  const back = await Member.open(url, host.room, { token: host.client.token });
  const { members, standings, settings, code } = back.inside;
  assert.deepEqual(
    [back.you, members[1].done, standings[0].member, settings.size, back.inside.board],
    [0, 2, 2, 13, board],
  );
  assert.equal((await back.client.must({ type: 'find', code })).room, host.room);
  assert.match(
    (await back.must('export-room', { format: 'csv' })).text,
    /\r\n1,1,"P2",,1,1,1,0,1,2\+\/[bw]0\r\n/,
  );
  assert.match((await back.must('export-room', { format: 'egf' })).text, /; EV\[5-A\]\n/);
});

test('a damaged room is named as such, and an unknown one too', async (t) => {
  const file = newSqlite();
  const { url } = await serverFor(t, ['--db', file]);
  const host = await Member.host(url);
  await host.must('leave-room');
  await sqlite(file, `UPDATE nefes_rooms SET state = replace(state, '"host":0', '"host":7')`);
  assert.equal(await host.refusal('open-room'), 'damaged');
  assert.equal(await host.refusal('open-room', { room: '7k2m9xq4tb1d' }), 'unknown-room');
});

test('thirty pupils behind one address meet no limit, whatever one of them types', async (t) => {
  const { url } = await serverFor(t);
  const host = await Member.host(url);
  for (let reload = 0; reload < 12; reload++) {
    const joker = await Client.connect(url);
    const reasons = [];
    for (let i = 0; i < 25; i++)
      reasons.push(await joker.refusal({ type: 'find', code: `${100000000 + i}` }));
    assert.equal(reasons.at(-1), 'too-many-guesses');
    await joker.close();
  }
  const pupils = await Promise.all(
    Array.from({ length: 30 }, async (_, i) => {
      const { room } = await (await Client.connect(url)).must({
        type: 'find',
        code: host.inside.code,
      });
      return Member.join(url, room, `P${i}`);
    }),
  );
  for (let round = 1; round <= 3; round++) {
    await host.must('pair', { tournament: 1, round });
    await Promise.all(
      pupils.map(async (pupil) => {
        await pupil.sees(({ tournament }) => tournament.rounds === round);
        if ((await pupil.sitDown()).black === pupil.you) await pupil.act('move', { point: 'E5' });
      }),
    );
    for (const { black } of host.inside.pairings)
      await pupils.find(({ you }) => you === black)?.act('resign');
  }
  await host.sees(({ standings }) =>
    standings.every((/** @type {Message} */ row) => row.games === 3),
  );
});

test('strangers on two servers are paired two by two, and never twice', async (t) => {
  const urls = await twoServers(t);
  const gone = await Client.connect(urls[0]);
  for (const type of ['seek', 'unseek'])
    assert.equal((await gone.must({ type, token: gone.token })).game, undefined);
  const seats = await Promise.all(
    Array.from({ length: 8 }, async (_, i) => {
      const client = await Client.connect(urls[i % 2]);
      const game = await eventually(
        'an opponent',
        async () => (await client.must({ type: 'seek', token: client.token })).game,
      );
      const { colour } = await client.open(game);
      assert.deepEqual([client.state.settings.size, client.state.settings.clock.main], [9, 180]);
      return `${game} ${colour}`;
    }),
  );
  assert.equal(new Set(seats).size, 8);
  assert.equal(new Set(seats.map((seat) => seat.split(' ')[0])).size, 4);
});

test("strangers' game is cancelled if one never moves, and a host can turn them off", async (t) => {
  const { url } = await serverFor(t, ['--first-move-seconds', '2']);
  const [black, white] = [await Client.connect(url), await Client.connect(url)];
  await black.must({ type: 'seek', token: black.token });
  await black.open((await white.must({ type: 'seek', token: white.token })).game);
  await black.must(black.action('move', { point: 'E5' }));
  const { result, events } = await black.sees(({ phase }) => phase === 'cancelled');
  assert.deepEqual([result, events[0].colour], [null, 'white']);

  const off = await serverFor(t, ['--no-quick-play']);
  assert.equal(JSON.parse(`${(await off.get('/config.json')).body}`).quickPlay, false);
  assert.equal(
    await (await Client.connect(off.url)).refusal({ type: 'seek', token: newToken() }),
    'turned-off',
  );
});
