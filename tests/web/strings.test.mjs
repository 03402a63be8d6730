// Every language has every string, and the page asks for none that is not there.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';

/** @typedef {string | Record<string, string>} Entry */

/** The plural forms that each language must give, where an entry has forms. */
const FORMS = {
  az: ['other'],
  en: ['one', 'other'],
  tr: ['other'],
  ru: ['one', 'few', 'many', 'other'],
};

/**
 * @param {string} language
 * @returns {Map<string, Entry>} By `area.key`.
 */
function readStrings(language) {
  const folder = join('locales', language);
  return new Map(
    readdirSync(folder).flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(join(folder, file), 'utf8'))).map(([key, entry]) => [
        `${basename(file, '.json')}.${key}`,
        entry,
      ]),
    ),
  );
}

/** @param {Entry} entry */
const textsOf = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry));

/**
 * A sentence may spell out its count, or do without it.
 * @param {string} text
 */
const placeholders = (text) =>
  [...new Set(text.match(/\{\w+\}/g))].filter((name) => name !== '{count}').sort();

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(path) : /\.tsx?$/.test(path) ? [path] : [];
  });
}

const english = readStrings('en');

for (const [language, forms] of Object.entries(FORMS)) {
  test(`${language} has every key, placeholder and plural form`, () => {
    const strings = readStrings(language);
    const missing = [...english.keys()].filter((name) => !strings.has(name));
    const extra = [...strings.keys()].filter((name) => !english.has(name));
    assert.deepEqual({ missing, extra }, { missing: [], extra: [] });
    for (const [name, entry] of strings) {
      const expected = placeholders(textsOf(english.get(name) ?? '').join());
      for (const text of textsOf(entry)) {
        assert.notEqual(text.trim(), '', name);
        assert.deepEqual(placeholders(text), expected, name);
      }
      if (typeof entry !== 'string')
        for (const form of forms) assert.ok(form in entry, `${name} lacks "${form}"`);
    }
  });
}

test('every key that the page names exists', () => {
  const names = [...english.keys()];
  const unknown = [];
  let used = 0;
  for (const path of sourcesIn('web/src')) {
    const code = readFileSync(path, 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, '');
    // Of a computed key, only the fixed start can be checked.
    for (const [, key = '', end] of code.matchAll(/\bt\(\s*['`]([\w.-]+)(['`$])/g)) {
      const known = end === '$' ? names.some((name) => name.startsWith(key)) : english.has(key);
      if (!known) unknown.push(`${path}: ${key}`);
      used++;
    }
  }
  assert.deepEqual(unknown, []);
  assert.ok(used > 100, 'the scan finds the calls');
});
