// The HTML files, and what tells search engines of them. `nefes` fills in each {{marker}} or
// {{marker:fallback}} with the site's own: see src/server/page/template.c.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { webRoot } from './generated-modules.mjs';

export const SITE_NAME = '{{name:Nəfəs}}';
export const LANGUAGES = readdirSync(join(webRoot, '../locales')).sort();
export const TOPICS = ['rules', 'tips', 'history'];

const DESCRIPTION =
  'Go oyunu: kompüterlə və ya dostunuzla oynayın. Play Go against the computer or a friend.';

/**
 * @typedef {object} Parts What the build has made.
 * @property {string[]} application Tags that load the scripts.
 * @property {string} styleSheet
 * @property {string} icon
 * @property {string} picture A PNG.
 */

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Gives strings by `area.key`, escaped.
 * @param {string} language
 * @returns {(name: string) => string}
 */
export const wordsIn = (language) => (name) => {
  const [area, ...key] = name.split('.');
  const strings = JSON.parse(
    readFileSync(join(webRoot, `../locales/${language}/${area}.json`), 'utf8'),
  );
  return escaped(strings[key.join('.')]);
};

/**
 * @param {Parts} parts
 * @param {{ root: string, title: string, description: string, head: string[], body: string }} page
 *   `root` is the attributes of `html`.
 * @param {string} base `{{base}}` may be guessed from the request, so the file then varies with it.
 */
export function htmlDocument(
  parts,
  { root, title, description, head, body },
  base = '{{publicUrl}}',
) {
  const tags = [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    '<meta property="og:type" content="website">',
    `<meta property="og:site_name" content="${SITE_NAME}">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:image" content="${base}{{pngLogo:${parts.picture}}}">`,
    `<link rel="icon" href="{{logo:${parts.icon}}}">`,
    `<link rel="stylesheet" href="${parts.styleSheet}">{{styles}}`,
    ...head,
  ];
  return readFileSync(join(webRoot, 'index.html'), 'utf8')
    .replace('lang="en"', root)
    .replace('<!-- head -->', () => tags.join('\n    '))
    .replace('<!-- body -->', () => body);
}

/**
 * The page itself; also as it is framed, and as a messenger should show an invitation in each language.
 * @param {Parts} parts
 * @returns {[name: string, text: string][]}
 */
export function applicationDocuments(parts) {
  const guides = LANGUAGES.map(
    (code) =>
      `<p lang="${code}"><a href="rules-${code}.html">${wordsIn(code)('help.title')}</a></p>`,
  );
  const framed = {
    root: `lang="{{language:en}}" data-name="${SITE_NAME}" data-logo="{{logo}}" data-language="{{language}}"`,
    title: SITE_NAME,
    description: DESCRIPTION,
    head: parts.application,
    body: `<div id="app"></div>
    <noscript>
      <p lang="az">Oynamaq üçün JavaScript-i aktivləşdirin.</p>
      <p lang="en">Turn JavaScript on to play.</p>
      ${guides.join('\n      ')}
    </noscript>`,
  };
  const head = [
    ...parts.application,
    `<link rel="apple-touch-icon" href="{{pngLogo:${parts.picture}}}">`,
    '<link rel="manifest" href="manifest.webmanifest">',
  ];
  const unlisted = '<meta name="robots" content="noindex">';
  const invitation = (/** @type {string} */ code) => ({
    ...framed,
    title: wordsIn(code)('online.invited.anonymous'),
    description: wordsIn(code)('online.invited.preview'),
    head: [...head, unlisted],
  });
  return [
    ['index.html', htmlDocument(parts, { ...framed, head })],
    [
      'embed.html',
      htmlDocument(parts, {
        ...framed,
        root: `${framed.root} data-embedders="{{embedders}}"`,
        head: [...framed.head, unlisted],
      }),
    ],
    ...LANGUAGES.map(
      (code) =>
        /** @type {[string, string]} */ ([
          `invite-${code}.html`,
          htmlDocument(parts, invitation(code), '{{base}}'),
        ]),
    ),
  ];
}

/** @returns {[name: string, text: string][]} */
export function searchEngineFiles() {
  const pages = [
    '',
    ...TOPICS.flatMap((topic) => LANGUAGES.map((code) => `${topic}-${code}.html`)),
  ];
  const sitemap = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages.map((page) => `  <url><loc>{{base}}${page}</loc></url>`),
    '</urlset>\n',
  ];
  return [
    ['sitemap.xml', sitemap.join('\n')],
    ['robots.txt', 'User-agent: *\nAllow: /\nSitemap: {{base}}sitemap.xml\n'],
  ];
}
