// What a site's owner gets: their own name and colours, pages for search engines, and framing.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { complaint, newFolder, PROGRAM, run, serverFor } from './support/server.mjs';

const PUBLIC = 'https://go.example.org/play/';
const SETTINGS = {
  name: 'Şəki "Go" <klubu>',
  logo: 'logo.png',
  language: 'az',
  colours: { accent: '#aa0044' },
};

/** @param {string | Buffer} contents */
function settingsFile(contents) {
  const folder = newFolder();
  writeFileSync(join(folder, 'logo.png'), readFileSync('web/icons/icon-192.png'));
  writeFileSync(join(folder, 'site.json'), contents);
  return join(folder, 'site.json');
}

/** @param {import('./support/server.mjs').Server} server @param {string} path */
const text = async (server, path) => `${(await server.get(path)).body}`;

/** @param {string} html @param {string} name */
const graph = (html, name) =>
  html.match(new RegExp(`property="og:${name}" content="([^"]*)"`))?.[1];

test('every page in the sitemap is whole without scripts, and names its translations', async (t) => {
  const server = await serverFor(t, ['--public-url', PUBLIC]);
  assert.match(await text(server, '/robots.txt'), new RegExp(`Sitemap: ${PUBLIC}sitemap.xml`));
  const [front, ...pages] = [
    ...(await text(server, '/sitemap.xml')).matchAll(/<loc>(.*)<\/loc>/g),
  ].map(([, url]) => url);
  assert.deepEqual([front, pages.length], [PUBLIC, 12]);
  const titles = new Set();
  for (const url of pages) {
    const [, topic, language] = url.match(/(\w+)-(\w+)\.html$/) ?? [];
    const html = await text(server, `/${url.slice(PUBLIC.length)}`);
    const words = JSON.parse(readFileSync(`locales/${language}/help.json`, 'utf8'));
    assert(
      html.includes(words[{ rules: 'ko.text', tips: 'eyes.text' }[topic] ?? 'history.text']),
      url,
    );
    assert(html.includes(`<html lang="${language}"`) && !/<script|\{\{|undefined/.test(html), url);
    for (const other of ['az', 'en', 'ru', 'tr'])
      assert(html.includes(`hreflang="${other}" href="${PUBLIC}${topic}-${other}.html"`));
    assert.equal(graph(html, 'url'), url);
    assert.equal(
      (await server.get(`/${graph(html, 'image')?.slice(PUBLIC.length)}`)).headers['content-type'],
      'image/png',
    );
    titles.add(graph(html, 'title'));
  }
  assert.equal(titles.size, 12);
});

test('an invitation unfurls as one, and a Host header stays text', async (t) => {
  const server = await serverFor(t);
  assert.equal(graph(await text(server, '/?invite=az'), 'title'), 'Sizi Go oynamağa dəvət edirlər');
  assert.equal(
    graph(await text(server, '/?invite=en&fbclid=1'), 'title'),
    'You are invited to play Go',
  );
  assert.equal(graph(await text(server, '/?invite=..'), 'title'), 'Nəfəs');
  const { body } = await server.get('/?invite=en', { headers: { host: 'a"><b>' } });
  assert.match(graph(`${body}`, 'image') ?? '', /^http:\/\/a&#34;&#62;&#60;b&#62;\/assets/);
});

test('only embed.html may be framed, and only by the origins that are named', async (t) => {
  const origins = [
    '--allow-embed',
    'https://Example.org:443/',
    '--allow-embed',
    'http://localhost:81',
  ];
  const [open, shut] = [await serverFor(t, origins), await serverFor(t)];
  /** @param {typeof open} server @param {string} path */
  async function framing(server, path) {
    const { headers } = await server.get(path);
    return [
      `${headers['content-security-policy']}`.split('frame-ancestors ')[1],
      headers['x-frame-options'],
    ];
  }
  assert.deepEqual(await framing(open, '/embed.html'), [
    'https://example.org http://localhost:81',
    undefined,
  ]);
  for (const path of ['/', '/index.html', '/?invite=en'])
    assert.deepEqual(await framing(open, path), ["'none'", 'DENY']);
  assert.deepEqual(await framing(shut, '/embed.html'), ["'none'", 'DENY']);
  for (const origin of ['*', 'example.org', 'https://a.org/page', 'https://a.org;script-src'])
    assert.match(await complaint(2, 'serve', '--allow-embed', origin), /must be an origin/);
});

test('the settings give a served and an exported site its name, logo and colours', async (t) => {
  const json = JSON.stringify(SETTINGS, null, 2);
  const options = ['--site', settingsFile(json), '--public-url', PUBLIC];
  const server = await serverFor(t, options);
  const html = await text(server, '/');
  assert(
    html.includes('<title>Şəki &#34;Go&#34; &#60;klubu&#62;</title>') &&
      html.includes('<html lang="az"'),
  );
  assert.equal(JSON.parse(await text(server, '/manifest.webmanifest')).name, SETTINGS.name);
  const [logo = '', styles = ''] = ['png', 'css'].map(
    (kind) => html.match(`assets/site-\\w+\\.${kind}`)?.[0],
  );
  assert.equal(graph(html, 'image'), PUBLIC + logo);
  assert.match(await text(server, `/${styles}`), /--accent: #aa0044;/);

  const saved = [`\uFEFF${json.replaceAll('\n', '\r\n')}`, Buffer.from(`\uFEFF${json}`, 'utf16le')];
  for (const contents of saved) {
    const folder = newFolder();
    await run(PROGRAM, ['export', ...options, '--site', settingsFile(contents), folder]);
    for (const name of ['index.html', 'rules-tr.html', 'sitemap.xml', logo, styles])
      assert.deepEqual(readFileSync(join(folder, name)), (await server.get(`/${name}`)).body, name);
    assert(!existsSync(join(folder, 'robots.txt')));
  }
});

test('wrong settings are refused with their cause', async () => {
  for (const [contents, cause] of [
    ['{\n"name": "Go",\n}', /line 3 is not JSON/],
    [Buffer.from('{"name": "Gö"}', 'latin1'), /not UTF-8/],
    ['{"colors": {}}', /'colors' is none of/],
    ['{"colours": {"accent": "red;}"}}', /accent must be like/],
    ['{"language": "de"}', /az, en, ru or tr/],
    ['{"logo": "gone.png"}', /gone\.png/],
    ['{"version": 2}', /version is not 1/],
  ])
    assert.match(
      await complaint(1, 'serve', '--site', settingsFile(/** @type {string} */ (contents))),
      /** @type {RegExp} */ (cause),
    );
});
