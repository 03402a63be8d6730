// What the player has chosen for this device.
import { dropFromQuery } from './address';
import { isBoolean, nullable, oneOf, optional, shape } from './guards';
import { LANGUAGES, type Language } from './languages';
import { stored } from './storage';

export const THEMES = ['system', 'light', 'dark'] as const;

/** The first of each is the default. */
export const BOARDS = ['kaya', 'walnut', 'sea', 'paper'] as const;
export const STONES = ['slate', 'jade', 'flat'] as const;

export interface Preferences {
  /** Null follows the site or the browser. */
  language: Language | null;
  theme: (typeof THEMES)[number];
  sound: boolean;
  /** On touch, a first tap previews and a second plays. */
  confirmTaps: boolean;
  board?: (typeof BOARDS)[number];
  stones?: (typeof STONES)[number];
  hidesCoordinates?: boolean;
}

export const preferences = stored<Preferences>(
  'preferences',
  {
    version: 1,
    accepts: shape<Preferences>({
      language: nullable(oneOf(LANGUAGES)),
      theme: oneOf(THEMES),
      sound: isBoolean,
      confirmTaps: isBoolean,
      board: optional(oneOf(BOARDS)),
      stones: optional(oneOf(STONES)),
      hidesCoordinates: optional(isBoolean),
    }),
  },
  { language: null, theme: 'system', sound: true, confirmTaps: true },
);

export function prefer(change: Partial<Preferences>): void {
  if (change.language) dropFromQuery('lang');
  preferences.set({ ...preferences.get(), ...change });
}
