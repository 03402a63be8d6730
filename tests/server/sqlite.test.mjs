// The server on SQLite: its file, a full disk, and files that it must refuse.
import assert from 'node:assert/strict';
import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, newToken, Pair } from './support/client.mjs';
import { playThroughOutage } from './support/outage.mjs';
import {
  complaint,
  eventually,
  newFolder,
  newSqlite,
  PROGRAM,
  run,
  Server,
  serverFor,
} from './support/server.mjs';

/** @param {import('./support/server.mjs').Server} server @param {string} bytes */
const limitFiles = (server, bytes) =>
  run('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);

test('games are kept in the data folder, for their owner alone', async (t) => {
  const home = newFolder();
  const env = { XDG_DATA_HOME: '', HOME: home };
  const [one, other] = await Promise.all([serverFor(t, [], env), serverFor(t, [], env)]);
  await (await Pair.seat(one.url, {}, other.url)).play('E5 C3');
  assert.equal(statSync(join(home, '.local/share/nefes/games.db')).mode & 0o777, 0o600);
});

test('a full disk refuses the move, and the server recovers by itself', async (t) => {
  const server = await serverFor(t);
  await playThroughOutage(
    server,
    await Pair.seat(server.url),
    () => limitFiles(server, '0'),
    () => limitFiles(server, 'unlimited'),
  );
});

test('a restart on a full disk is unhealthy from the first request', async (t) => {
  const file = newSqlite();
  const first = await serverFor(t, ['--db', file]);
  await Pair.seat(first.url);
  await first.stop('SIGKILL');
  const limit = `--fsize=${statSync(`${file}-wal`).size}:`;
  const server = new Server('prlimit', [limit, PROGRAM, 'serve', '--port', '0', '--db', file], {});
  t.after(() => server.stop());
  server.url = (await server.printed(/^Play at (\S+)\n/m))[1];
  assert.equal((await server.get('/healthz')).status, 503);
  await limitFiles(server, 'unlimited');
  await eventually('good health', async () => (await server.get('/healthz')).status === 200);
});

test('games that a full disk refuses do not count against the address', async (t) => {
  const server = await serverFor(t, ['--players-per-address', '1']);
  const client = await Client.connect(server.url);
  const create = { type: 'create', token: newToken() };
  await limitFiles(server, '0');
  for (let i = 0; i < 10; i++) assert.equal(await client.refusal(create), 'unavailable');
  await limitFiles(server, 'unlimited');
  for (let i = 0; i < 6; i++) await client.host();
  assert.equal(await client.refusal(create), 'too-many-games');
});

test('no move is acknowledged into a file that has been taken away', async (t) => {
  const file = newSqlite();
  const server = await serverFor(t, ['--db', file]);
  await playThroughOutage(
    server,
    await Pair.seat(server.url),
    () => renameSync(file, `${file}.away`),
    () => renameSync(`${file}.away`, file),
  );
});

test('a damaged file is refused, and left byte for byte', async (t) => {
  const file = newSqlite();
  const server = await serverFor(t, ['--db', file]);
  await Pair.seat(server.url);
  await server.stop();
  const sound = readFileSync(file);
  const scribbled = Buffer.from(sound).fill(0xff, sound.length - 4096);
  for (const damaged of [
    Buffer.from('not a database\n'.repeat(99)),
    sound.subarray(0, 6000),
    scribbled,
  ]) {
    writeFileSync(file, damaged);
    assert.match(
      await complaint(1, 'serve', '--port', '0', '--db', file),
      /games\.db: it is damaged/,
    );
    assert(readFileSync(file).equals(damaged));
  }
  assert.match(
    await complaint(1, 'serve', '--port', '0', '--db', join(newFolder(), 'no', 'games.db')),
    /No such file or directory/,
  );
});

test('damage that appears while it runs is a final refusal, not one to retry', async (t) => {
  const file = newSqlite();
  const first = await serverFor(t, ['--db', file]);
  const game = await (await Client.connect(first.url)).host();
  await first.stop();
  const server = await serverFor(t, ['--db', file]);
  // Another writer's commit makes the server read the file again.
  const spoil = `import sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
[[page]] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'nefes_events'")
file = open(sys.argv[1], 'r+b', buffering=0)
file.seek((page - 1) * 4096)
file.write(b'x' * 4096)
db.execute('UPDATE nefes_schema SET probes = probes + 1')`;
  await run('python3', ['-c', spoil, file]);
  const client = await Client.connect(server.url);
  assert.equal(await client.refusal({ type: 'open', game }), 'damaged');
});
