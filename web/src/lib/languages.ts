// The languages that the page speaks.

export const LANGUAGE_NAMES = {
  az: 'Azərbaycanca',
  en: 'English',
  tr: 'Türkçe',
  ru: 'Русский',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

export function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return spoken.find((code): code is Language => code in LANGUAGE_NAMES) ?? 'en';
}
