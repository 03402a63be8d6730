// Those of the server's limits in docs/limits.md that tests/server/guards.test.mjs does not try.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { NEFES_RELEASE } from '../gtp/engine.mjs';
import { Client, newToken, Pair } from '../server/support/client.mjs';
import { complaint, Daemon, eventually, newSqlite, serverFor } from '../server/support/server.mjs';

const MONTH = 30 * 24 * 3600;
const HOLD_THE_LOCK = `import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=30)
database.execute('BEGIN IMMEDIATE')
print('locked')
sys.stdin.read()`;

test('a clock has 30 days for each of its times, and 30 periods', async (t) => {
  const client = await Client.connect((await serverFor(t)).url);
  const create = (/** @type {object} */ clock) =>
    client.refusal({ type: 'create', token: newToken(), settings: { clock } });
  for (const [type, most] of Object.entries({
    fischer: { main: MONTH, increment: MONTH },
    byoyomi: { main: MONTH, period: MONTH, periods: 30 },
  })) {
    assert.equal(await create({ type, ...most }), undefined);
    for (const [field, value] of Object.entries(most))
      assert.equal(await create({ type, ...most, [field]: value + 1 }), 'bad-settings');
  }
});

test('a request has 32 kB of headers', async (t) => {
  const server = await serverFor(t);
  const status = (/** @type {number} */ bytes) =>
    server.get('/healthz', { headers: { cookie: 'x'.repeat(bytes) } }).then(
      (response) => response.status,
      () => 'closed',
    );
  assert.equal(await status(32_500), 200);
  assert.notEqual(await status(32_769), 200);
  assert.equal(await status(1), 200);
});

test('16 proxies can be trusted', async (t) => {
  const proxies = (/** @type {number} */ count) => [
    '--trust-proxy',
    Array.from({ length: count }, (_, i) => `127.0.0.${i + 1}`).join(),
  ];
  assert.equal((await (await serverFor(t, proxies(16))).get('/healthz')).status, 200);
  assert.match(await complaint(1, 'serve', '--port', '0', ...proxies(17)), /at most 16 proxies/);
});

test('connections stop 64 short of the limit on open files, and the server goes on', async (t) => {
  const words = ['--nofile=100', NEFES_RELEASE, 'serve', '--port', '0', '--no-online'];
  const server = new Daemon('prlimit', words, {});
  t.after(() => server.stop());
  const port = Number((await server.printed(/^Play at \S+:(\d+)/m))[1]);
  const ask = async () => {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    t.after(() => socket.destroy());
    socket.write('GET /config.json HTTP/1.1\r\nHost: localhost\r\n\r\n');
    return { socket, status: `${await once(socket, 'data')}`.split(' ')[1] };
  };
  const held = [];
  for (let i = 0; i < 36; i++) held.push(await ask());
  assert(held.every(({ status }) => status === '200'));
  assert.equal((await ask()).status, '429');
  held[0].socket.destroy();
  await eventually('a free place', async () => (await ask().catch(() => null))?.status === '200');
});

test('128 messages may await their replies', async (t) => {
  const file = newSqlite();
  const { host } = await Pair.seat((await serverFor(t, ['--db', file])).url);
  const writer = new Daemon('python3', ['-uc', HOLD_THE_LOCK, file], {});
  await writer.printed(/locked/);
  const say = () => host.refusal(host.action('say', { phrase: 'hello' }));
  const waiting = Array.from({ length: 128 }, say);
  assert.equal(await say(), 'too-fast');
  writer.child.stdin.end();
  assert(!(await Promise.all(waiting)).includes('too-fast'));
});
