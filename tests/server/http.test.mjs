// The page over HTTP, the command line, and the exported page.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Agent } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { Pair } from './support/client.mjs';
import { complaint, newFolder, PROGRAM, run, serverFor } from './support/server.mjs';

/** @param {import('./support/server.mjs').Server} server @param {Record<string, string>} headers */
const config = async (server, headers = {}) =>
  JSON.parse(`${(await server.get('/config.json', { headers })).body}`);

test('the export and the server give the same files, plain or gzipped', async (t) => {
  const folder = join(newFolder(), 'site', 'go');
  await run(PROGRAM, ['export', folder]);
  const exported = (/** @type {string} */ name) => readFileSync(join(folder, name));
  assert.deepEqual(JSON.parse(`${exported('config.json')}`), {
    version: 1,
    online: false,
    invitationBase: null,
  });
  const assets = readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);
  assert(assets.some((name) => exported(name).equals(readFileSync('models/b10c64.bin'))));

  const server = await serverFor(t);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  t.after(() => agent.destroy());
  for (const name of ['index.html', ...assets]) {
    const plain = await server.get(`/${name}?x=1`, { agent });
    assert(plain.body.equals(exported(name)), name);
    assert.match(
      `${plain.headers['cache-control']}`,
      name === 'index.html' ? /^no-cache$/ : /immutable/,
    );
    if (name.endsWith('.wasm')) assert.equal(plain.headers['content-type'], 'application/wasm');
    const { body, headers } = await server.get(`/${name}`, {
      agent,
      headers: { 'accept-encoding': 'br, gzip' },
    });
    assert((headers['content-encoding'] ? gunzipSync(body) : body).equals(plain.body), name);
  }
  assert.match(
    await complaint(1, 'export', join(folder, 'index.html', 'x')),
    /cannot make the folder/,
  );
  assert.match(await complaint(2, 'export'), /one folder/);
});

test('the page comes with safe headers, and is revalidated by its tag', async (t) => {
  const server = await serverFor(t);
  const page = await server.get('/', { headers: { cookie: `big=${'x'.repeat(20_000)}` } });
  assert.equal(page.headers['content-type'], 'text/html; charset=utf-8');
  assert.match(
    `${page.headers['content-security-policy']}`,
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
  assert.equal(page.headers['x-content-type-options'], 'nosniff');

  const head = await server.get('/', { method: 'HEAD' });
  assert.deepEqual([head.headers['content-length'], head.body.length], [`${page.body.length}`, 0]);
  const held = { 'if-none-match': `"other", W/${page.headers.etag}` };
  assert.equal((await server.get('/', { headers: held })).status, 304);
  for (const [accepted, encoding] of [['gzip;q=0.5', 'gzip'], ['gzip;q=0.0, br;q=1'], ['br']]) {
    const { status, headers } = await server.get('/', {
      headers: { ...held, 'accept-encoding': accepted },
    });
    assert.deepEqual([status, headers['content-encoding']], [encoding ? 200 : 304, encoding]);
  }
  for (const path of ['/nothing', '/assets/', '/../CMakeLists.txt', '/index.html.gz', '/ws/1'])
    assert.equal((await server.get(path)).status, 404, path);
  assert.equal((await server.get('/', { method: 'POST' })).status, 405);
});

test('an offer of HTTP/2 is ignored, and headers past the limit get their own status', async (t) => {
  const server = await serverFor(t);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  t.after(() => agent.destroy());
  const offer = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': 'AAMAAABk',
  };
  assert.match(`${(await server.get('/', { headers: offer })).body}`, /^<!doctype html>/);
  for (const [name, length, status] of /** @type {const} */ ([
    ['cookie', 30_000, 200],
    ['x-other', 30_000, 200],
    ['cookie', 33_000, 431],
    ['cookie', 200_000, 431],
    ['x-other', 100_000, 431],
  ]))
    assert.equal(
      (await server.get('/', { agent, headers: { [name]: 'x'.repeat(length) } })).status,
      status,
    );
});

test('health and metrics follow the games', async (t) => {
  const server = await serverFor(t);
  const pair = await Pair.seat(server.url);
  await pair.play('E5 C3');
  await pair.guest.ask(pair.guest.action('move', { point: 'A1' }));
  assert.equal(`${(await server.get('/healthz')).body}`, 'ok\n');
  const expected = {
    nefes_sockets: 2,
    nefes_games_total: 1,
    nefes_moves_total: 2,
    nefes_commit_seconds_count: 4,
    'nefes_refusals_total{reason="not-your-turn"}': 1,
  };
  for (const [name, value] of Object.entries(expected))
    assert.equal(await server.metric(name), value, name);
  for (const line of `${(await server.get('/metrics')).body}`.trim().split('\n'))
    assert.match(line, /^(# (HELP|TYPE) \w+ .+|\w+(\{\w+="[^"]+"\})? [\d.e+-]+)$/);
});

test('invitations lead to the public address, or to the local network', async (t) => {
  assert.deepEqual(await config(await serverFor(t)), {
    version: 1,
    online: true,
    invitationBase: null,
  });
  const published = await serverFor(t, ['--public-url', 'https://go.example.org/play']);
  assert.equal((await config(published)).invitationBase, 'https://go.example.org/play/');

  const lan = await serverFor(t, ['--lan']);
  const [, lanUrl = null] = await lan.printed(/On your network: (\S+)\n|on no network/);
  const addresses = Object.values(networkInterfaces())
    .flat()
    .filter((each) => each?.family === 'IPv4' && !each.internal);
  assert(
    lanUrl
      ? addresses.some((each) => lanUrl.includes(`//${each?.address}:`))
      : addresses.length === 0,
  );
  for (const host of ['localhost:8080', '127.0.0.1', '[::1]:80'])
    assert.equal((await config(lan, { host })).invitationBase, lanUrl);
  assert.equal((await config(lan, { host: 'laptop.local:8080' })).invitationBase, null);
});

test('without a data folder the page is served, and the log says why not online', async (t) => {
  const file = join(newFolder(), 'file');
  writeFileSync(file, '');
  const server = await serverFor(t, [], { XDG_DATA_HOME: '', HOME: file });
  await server.printed(/online play is off: cannot make the folder .*Not a directory/);
  assert.equal((await config(server)).online, false);
  assert.equal((await server.get('/')).status, 200);
  assert.equal((await server.get('/healthz')).status, 503);
  assert.equal((await config(await serverFor(t, ['--no-online']))).online, false);
});

test('a wrong start names its cause, and SIGINT ends it well', async (t) => {
  const server = await serverFor(t);
  const { port } = new URL(server.url);
  assert.match(
    await complaint(1, 'serve', '--port', port),
    new RegExp(`port ${port} .*already in use`),
  );
  assert.match(
    await complaint(1, 'serve', '--trust-proxy', '127.0.0.1,caddy'),
    /'caddy' is not an IP/,
  );
  assert.match(await complaint(2, 'serve', '--public-url', 'go.example.org'), /--public-url/);
  assert.match(await complaint(2, 'serve', '--lan', '--host', '::1'), /--lan or --host/);
  for (const place of ['mysql://localhost/games', 'dbname=games password=secret'])
    assert.match(await complaint(2, 'serve', '--db', place), /--db must be/);
  await Pair.seat(server.url);
  await server.stop('SIGINT');
});
