// The server's limits in docs/limits.md, just below and just above, while another game goes on.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { Client, newToken, Pair } from './support/client.mjs';
import { eventually, serverFor } from './support/server.mjs';

const ONE_PLAYER = ['--players-per-address', '1'];
const NEIGHBOUR = { localAddress: '127.0.0.2' };

/** @template T @param {number} count @param {(index: number) => Promise<T>} make */
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** @param {Client} client */
async function turnedAway(client) {
  const code = await client.closed;
  return [client.received[0]?.reason, code];
}

test('only the page of this server, speaking a known version, gets a socket', async (t) => {
  const { url } = await serverFor(t, ['--public-url', 'https://go.example.org:443/play']);
  for (const origin of [url.slice(0, -1), 'https://go.example.org'])
    await Client.connect(url, { origin });
  await Client.connect(url, {
    origin: 'http://laptop.local:8080',
    headers: { host: 'laptop.local:8080' },
  });
  for (const origin of [
    'https://go.example',
    'http://go.example.org',
    'null',
    'http://127.0.0.1:1',
  ]) {
    const [error] = await once(new Client(url, { origin }).socket, 'error');
    assert.match(error.message, /403/);
  }
  assert.deepEqual(await turnedAway(new Client(url, { version: 2 })), [
    'unsupported-version',
    1008,
  ]);
});

test('malformed messages are refused, and change nothing', async (t) => {
  const pair = await Pair.seat((await serverFor(t)).url);
  const { host } = pair;
  const texts = [
    '',
    '{',
    '[]',
    '{"type":"ping"}',
    '{"type":"ping","id":1,"id":2}',
    '['.repeat(2048),
  ];
  for (const text of texts) host.socket.send(text);
  assert.equal(await host.refusal(host.action('timeout')), 'bad-message');
  assert.equal(
    host.received.filter((reply) => reply.reason === 'bad-message').length,
    texts.length + 1,
  );
  const create = { type: 'create', token: newToken() };
  assert.equal(await host.refusal({ ...create, settings: { size: 20 } }), 'bad-settings');
  assert.equal(await host.refusal({ ...create, name: 'ə'.repeat(41) }), 'bad-name');
  await host.must({ ...create, name: '🙂'.repeat(40) });
  assert.equal((await pair.play('E5')).seq, 3);
});

test('a message may come in pieces, but not be binary or over 2,048 bytes', async (t) => {
  const { url } = await serverFor(t);
  const [client, binary] = await many(2, () => Client.connect(url));
  const ping = '{"type":"ping","id":7}';
  client.socket.send(ping.slice(0, 9), { fin: false });
  client.socket.send(ping.slice(9).padEnd(2048 - 9));
  await eventually('the reply', () =>
    client.received.some(({ type, id }) => type === 'ok' && id === 7),
  );
  client.socket.send(ping.padEnd(2049));
  assert.equal(await client.closed, 1009);
  binary.socket.send(Buffer.from(ping));
  assert.equal(await binary.closed, 1003);
});

test('a flood is refused and then cut off, while another game goes on', async (t) => {
  const { url } = await serverFor(t);
  const [pair, flooder] = await Promise.all([Pair.seat(url), Client.connect(url)]);
  await many(300, () => flooder.must({ type: 'ping' }));
  const flood = many(3000, () => flooder.ask({ type: 'ping' }));
  await pair.play('E5 C3');
  assert((await flood).some(({ reason, retry }) => reason === 'too-fast' && retry));
  assert.equal(await flooder.closed, 1008);
});

test('one address has so many sockets, games, guesses and messages', async (t) => {
  const server = await serverFor(t, ONE_PLAYER);
  const [client, spare] = await many(4, () => Client.connect(server.url));
  assert.deepEqual(await turnedAway(new Client(server.url)), ['too-many-sockets', 1013]);
  const neighbour = await Client.connect(server.url, NEIGHBOUR);

  for (let i = 0; i < 6; i++) await client.host();
  assert.equal(await spare.refusal({ type: 'create', token: newToken() }), 'too-many-games');
  await spare.must({ type: 'create', token: client.token });
  await neighbour.host();

  const right = { type: 'find', code: client.state.code };
  for (let i = 0; i < 5; i++) await client.must(right);
  for (let i = 0; i < 2; i++)
    assert.equal(await client.refusal({ type: 'find', code: '00000001' }), 'unknown-code');
  // Its codes now lead only to where someone from the same address is.
  const distant = { type: 'find', code: neighbour.state.code };
  assert.equal(await spare.refusal(distant), 'too-many-guesses');
  await spare.must(right);
  await neighbour.must(right);

  assert((await many(250, () => spare.refusal({ type: 'ping' }))).includes('too-fast'));
  await neighbour.must({ type: 'ping' });
  assert.equal(server.output.match(/limit: .* from 127\.0\.0\.1/g)?.length, 1);
});

test('one address has so many connections', async (t) => {
  const server = await serverFor(t, ONE_PLAYER);
  const open = () => connect(Number(new URL(server.url).port), '127.0.0.1');
  const idle = Array.from({ length: 10 }, open);
  await Promise.all(idle.map((socket) => once(socket, 'connect')));
  assert.match(`${await once(open(), 'data')}`, /^HTTP\/1.1 429 .*Too many connections/s);
  assert.equal((await server.get('/healthz', NEIGHBOUR)).status, 200);
  idle.pop()?.destroy();
  await eventually(
    'a free place',
    async () => (await server.get('/healthz').catch(() => null))?.status === 200,
  );
  for (const socket of idle) socket.destroy();
});

test('forwarded addresses count only from a trusted proxy', async (t) => {
  const { url } = await serverFor(t, [...ONE_PLAYER, '--trust-proxy', '::1,127.0.0.1']);
  const from = (/** @type {string} */ chain) => ({ headers: { 'x-forwarded-for': chain } });
  await many(4, (i) => Client.connect(url, from(`192.0.2.${i}, 2001:db8::${i}`)));
  for (const padding of ['', '192.0.2.1, '.repeat(2000)]) {
    const { socket } = new Client(url, from(`${padding}2001:db8::ff`));
    assert.match(`${await once(socket, 'message')}`, /too-many-sockets/);
  }
  await many(12, (i) => Client.connect(url, from(`2001:db8:${i + 1}::1`)));

  await many(4, (i) => Client.connect(url, { ...NEIGHBOUR, ...from(`192.0.2.${i}`) }));
  assert.equal(
    (await turnedAway(new Client(url, { ...NEIGHBOUR, ...from('192.0.2.9') })))[0],
    'too-many-sockets',
  );
});

test('a classroom of 40 plays behind one address, and 300 may watch a game', async (t) => {
  const { url } = await serverFor(t);
  const [{ game, guest }] = await many(20, async () => {
    const pair = await Pair.seat(url);
    await pair.guest.must({ type: 'find', code: pair.host.state.code });
    await pair.play('E5 C3 G3 C7');
    return pair;
  });
  await many(300, async () => (await Client.connect(url)).open(game));
  const last = await Client.connect(url);
  assert.equal(await last.refusal({ type: 'open', game }), 'too-many-watchers');
  assert.equal((await last.open(game, { token: guest.token })).colour, 'white');
});

test('a silent socket is dropped, and an idle one that answers pings is kept', async (t) => {
  const { url } = await serverFor(t, ['--ping-seconds', '2']);
  const { host, guest } = await Pair.seat(url);
  const pinged = once(host.socket, 'ping');
  guest.socket.pause();
  await host.sees((state) => !state.players.white.connected);
  await pinged;
  await host.must({ type: 'ping' });
  await guest.close();
});

test('a slow reader is dropped, and its game goes on', async (t) => {
  const server = await serverFor(t);
  const pair = await Pair.seat(server.url);
  const { host, game } = pair;
  await many(100, () => host.must(host.action('say', { phrase: 'hello' })));
  const slow = await Client.connect(server.url);
  slow.socket.pause();
  await eventually('the drop', async () => {
    for (let i = 0; i < 20; i++) slow.ask({ type: 'open', game, since: 0 });
    return (await server.metric('nefes_sockets_dropped_total')) === 1;
  });
  await eventually('the close', async () => (await server.metric('nefes_sockets')) === 2);
  await pair.play('E5');
  await slow.close();
});
