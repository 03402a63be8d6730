// The rules, tips and history as plain pages in each language, for readers without scripts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { htmlDocument, LANGUAGES, SITE_NAME, TOPICS, wordsIn } from './documents.mjs';
import { webRoot } from './generated-modules.mjs';

/** @typedef {{ rows: string, mark?: string, points?: string }} Picture */

/** @type {Record<string, Record<string, Picture>>} */
const PICTURES = JSON.parse(readFileSync(join(webRoot, 'src/help/drawings.json'), 'utf8'));

/** Each is drawn around the origin. @type {Record<string, string>} */
const SHAPES = {
  X: '<circle r=".46" fill="#222"/>',
  O: '<circle r=".44" fill="#fff" stroke="#555" stroke-width=".04"/>',
  next: '<circle r=".46" fill="#222" opacity=".4"/>',
  liberty: '<circle r=".16" fill="#0e6660"/>',
  forbidden: '<path d="M-.22-.22l.44.44m0-.44l-.44.44" stroke="#ab3128" stroke-width=".12"/>',
  territory: '<path d="M-.15-.15h.3v.3h-.3z" fill="#222"/>',
};

/** @param {Picture} picture */
function diagram({ rows, mark = '', points = '' }) {
  const grid = rows.split('/');
  const size = grid.length;
  /** @type {(shape: string, x: number, y: number) => string} */
  const put = (shape, x, y) =>
    SHAPES[shape] ? `<g transform="translate(${x} ${y})">${SHAPES[shape]}</g>` : '';
  const lines = grid.map((_, i) => `M0 ${i}h${size - 1}M${i} 0v${size - 1}`).join('');
  const shapes = [
    ...grid.flatMap((row, y) => [...row].map((stone, x) => put(stone, x, y))),
    ...points
      .split(' ')
      .map((name) => put(mark, 'ABCDE'.indexOf(name.charAt(0)), size - Number(name.slice(1)))),
  ];
  const side = size + 0.2;
  return `<svg class="diagram" viewBox="-.6 -.6 ${side} ${side}" aria-hidden="true"><rect x="-.6" y="-.6" width="${side}" height="${side}" rx=".2" fill="#e6c07b"/><path d="${lines}" stroke="#6b4f22" stroke-width=".04"/>${shapes.join('')}</svg>`;
}

/** @param {string} topic @param {(name: string) => string} t */
function article(topic, t) {
  const cards = Object.entries(PICTURES[topic] ?? {}).map(
    ([name, picture]) =>
      `<section class="card help-card">${diagram(picture)}<h2>${t(`help.${name}`)}</h2><p>${t(`help.${name}.text`)}</p></section>`,
  );
  const countings = ['area', 'enclosed'].map(
    (way) => `<p><strong>${t(`game.counting.${way}`)}.</strong> ${t(`help.counting.${way}`)}</p>`,
  );
  if (topic === 'history') return [`<p>${t('help.history.text')}</p>`];
  return topic === 'rules' ? [...cards, `<h2>${t('help.countings')}</h2>`, ...countings] : cards;
}

/**
 * @param {import('./documents.mjs').Parts} parts
 * @param {string} topic
 * @param {string} language
 */
function guidePage(parts, topic, language) {
  const t = wordsIn(language);
  const file = (/** @type {string} */ code) => `${topic}-${code}.html`;
  const topics = TOPICS.map(
    (other) =>
      `<a href="${other}-${language}.html"${other === topic ? ' aria-current="page"' : ''}>${t(`help.${other}`)}</a>`,
  );
  const languages = LANGUAGES.map(
    (code) =>
      `<a href="${file(code)}" lang="${code}" hreflang="${code}">${wordsIn(code)('help.language')}</a>`,
  );
  const body = [
    `<nav class="guide-links" aria-label="${t('help.title')}"><a href="./?lang=${language}"><strong>${SITE_NAME}</strong></a> ${topics.join(' ')}</nav>`,
    `<h1>${t(`help.${topic}.title`)}</h1>`,
    `<p class="help-lead">${t('help.lead')}</p>`,
    ...article(topic, t),
    `<a class="button button-primary" href="./?lang=${language}#/new/easy/first">${t('help.play')}</a>`,
    `<nav class="guide-links" aria-label="${t('common.language')}">${languages.join(' ')}</nav>`,
  ];
  const page = {
    root: `lang="${language}" data-theme="light"`,
    title: `${t(`help.${topic}.title`)} · ${SITE_NAME}`,
    description: t(`help.${topic}.summary`),
    head: [
      `<link rel="canonical" href="{{base}}${file(language)}">`,
      `<meta property="og:url" content="{{base}}${file(language)}">`,
      ...LANGUAGES.map(
        (code) => `<link rel="alternate" hreflang="${code}" href="{{base}}${file(code)}">`,
      ),
      `<link rel="alternate" hreflang="x-default" href="{{base}}${file('en')}">`,
    ],
    body: `<main class="page">\n      ${body.join('\n      ')}\n    </main>`,
  };
  return htmlDocument(parts, page, '{{base}}');
}

/**
 * @param {import('./documents.mjs').Parts} parts
 * @returns {[name: string, text: string][]}
 */
export const guideDocuments = (parts) =>
  TOPICS.flatMap((topic) =>
    LANGUAGES.map(
      (code) =>
        /** @type {[string, string]} */ ([`${topic}-${code}.html`, guidePage(parts, topic, code)]),
    ),
  );
