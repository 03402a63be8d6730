// What the player has chosen for this device.
import { isBoolean, nullable, oneOf, shape } from './guards';
import { stored } from './storage';
import { LANGUAGES, type Language } from './strings';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface Preferences {
  /** Null follows the browser. */
  language: Language | null;
  theme: (typeof THEMES)[number];
  sound: boolean;
  /** On touch, a first tap previews and a second plays. */
  confirmTaps: boolean;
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
    }),
  },
  { language: null, theme: 'system', sound: true, confirmTaps: true },
);

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
}
