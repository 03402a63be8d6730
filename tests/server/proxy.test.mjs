// packaging/Caddyfile with a real Caddy: on loopback alone, with a certificate that nothing else trusts.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, Pair } from './support/client.mjs';
import { Daemon, eventually, newFolder, serverFor } from './support/server.mjs';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/** Returns the certificate of its authority. @param {import('node:test').TestContext} t @param {string} site @param {string} upstream */
async function startCaddy(t, site, upstream) {
  const folder = newFolder();
  const example = readFileSync('packaging/Caddyfile', 'utf8')
    .replace(/^go\.example\.org \{/m, `${site} {\nbind 127.0.0.1\ntls internal`)
    .replace('reverse_proxy 127.0.0.1:8080', `reverse_proxy ${upstream}`);
  assert(example.includes(site) && example.includes(upstream));
  const options =
    '{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n}\n';
  writeFileSync(join(folder, 'Caddyfile'), options + example);
  const caddy = new Daemon('caddy', ['run', '--config', join(folder, 'Caddyfile')], {
    HOME: folder,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  });
  t.after(() => caddy.stop('SIGKILL'));
  await caddy.printed(/certificate obtained successfully/);
  return readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
}

test('a game is played over HTTPS, and each player counts by their own address', async (t) => {
  const port = await freePort();
  const site = `https://127.0.0.1:${port}`;
  const server = await serverFor(t, [
    '--public-url',
    site,
    '--trust-proxy',
    '127.0.0.1',
    '--players-per-address',
    '1',
  ]);
  const ca = await startCaddy(t, site, new URL(server.url).host);
  const fetched = async (/** @type {string} */ path) =>
    (await once(get({ host: '127.0.0.1', port, path, ca, agent: false }), 'response'))[0].resume();
  const page = await eventually('the page', () => fetched('/').catch(() => null));
  assert.equal(page.statusCode, 200);
  assert.match(page.headers['content-security-policy'], /default-src 'none'/);
  for (const path of ['/metrics', '//metrics', '/x/../metrics', '/%6detrics'])
    assert.equal((await fetched(path)).statusCode, 404, path);

  const from = (/** @type {string} */ localAddress, claimed = '192.0.2.1') => ({
    ca,
    origin: site,
    localAddress,
    headers: { 'x-forwarded-for': claimed },
  });
  const [host] = await Promise.all(
    [1, 2, 3, 4].map(() => Client.connect(`${site}/`, from('127.0.0.2'))),
  );
  assert.equal(await new Client(`${site}/`, from('127.0.0.2', '192.0.2.2')).closed, 1013);
  await server.printed(/too-many-sockets from 127\.0\.0\.2\n/);

  const guest = await Client.connect(`${site}/`, from('127.0.0.3'));
  const game = await host.host();
  await guest.must({ type: 'join', game, token: guest.token });
  await guest.open(game);
  await host.sees((state) => state.turn);
  assert.deepEqual((await new Pair(host, guest, game).play('E5 C3')).moves, ['E5', 'C3']);
});
