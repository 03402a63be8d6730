// The words of the page. `t('area.key')` reads `key` from locales/<language>/<area>.json.
// Numbers and dates are formatted from those files too: Chromium's Intl has no Azerbaijani formats.
import loaders from 'nefes:strings';
import type { Language } from './languages';
import { observable } from './observable';

export type Area = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;
export type Values = Record<string, string | number>;

/** The language on screen. It changes only once its words have arrived. */
export const language = observable<Language>('en');

const areasInUse = new Set<string>();
const loaded = new Map<string, Area>();
let wanted: Language = 'en';

async function fetchAreas(code: Language, areas: Iterable<string>): Promise<void> {
  const fetchArea = async (name: string) => {
    const loader = loaders[name];
    if (!loader) throw new Error(`locales/${name}.json is missing`);
    loaded.set(name, await loader());
  };
  await Promise.all([...areas].map((area) => fetchArea(`${code}/${area}`)));
}

export async function loadAreas(areas: readonly string[]): Promise<void> {
  for (const area of areas) areasInUse.add(area);
  await fetchAreas(wanted, areas);
  // During a switch, the language that is still on screen needs them too.
  if (language.get() !== wanted) await fetchAreas(language.get(), areas);
}

export async function switchLanguage(code: Language): Promise<void> {
  wanted = code;
  await fetchAreas(code, areasInUse);
  if (wanted !== code) return;
  document.documentElement.lang = code;
  language.set(code);
}

function template(name: string, count: string | number | undefined): string | undefined {
  const dot = name.indexOf('.');
  const entry = loaded.get(`${language.get()}/${name.slice(0, dot)}`)?.[name.slice(dot + 1)];
  if (typeof entry !== 'object') return entry;
  return entry[new Intl.PluralRules(language.get()).select(Number(count))] ?? entry.other;
}

/** Fills `{placeholders}` from `values`; `values.count` chooses among plural forms. */
export function t(name: string, values: Values = {}): string {
  const text = template(name, values.count);
  if (text === undefined) {
    console.error(`missing string: ${language.get()} ${name}`);
    return name;
  }
  return text.replace(/\{(\w+)\}/g, (placeholder, key: string) => {
    const value = values[key];
    if (value === undefined) console.error(`missing value: ${placeholder} of ${name}`);
    return typeof value === 'number' ? formatNumber(value) : (value ?? placeholder);
  });
}

/** At most one decimal, with the language's decimal mark. */
export function formatNumber(value: number): string {
  return String(Math.round(value * 10) / 10)
    .replace('.', t('common.decimalMark'))
    .replace('-', '−');
}

export function formatDate(milliseconds: number): string {
  const date = new Date(milliseconds);
  return t('common.date', {
    day: date.getDate(),
    month: t('common.months').split(' ')[date.getMonth()] ?? '',
    year: date.getFullYear(),
  });
}
