// The languages that the page speaks.
import { site } from './site';

export const LANGUAGE_NAMES = {
  az: 'Azərbaycanca',
  en: 'English',
  tr: 'Türkçe',
  ru: 'Русский',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The address's, or else the player's choice, the site's, or the browser's. */
export function languageToShow(chosen?: Language | null): Language {
  const asked = new URLSearchParams(location.search).get('lang');
  const tags = [asked, chosen, site.language, ...navigator.languages];
  const codes = tags.map((tag) => tag?.slice(0, 2).toLowerCase() ?? '');
  return codes.find((code): code is Language => code in LANGUAGE_NAMES) ?? 'en';
}
