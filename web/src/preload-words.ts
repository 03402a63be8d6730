// A script of its own, which asks for the first screen's words while the page's scripts are still on
// their way. That spares a first visit one round trip.
import { type Language, languageToShow } from './lib/languages';

/** The build defines it. */
declare const EARLY_WORDS: Record<Language, string>;

const link = document.createElement('link');
link.rel = 'modulepreload';
link.href = EARLY_WORDS[languageToShow()];
document.head.append(link);
