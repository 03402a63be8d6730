// Sentences about clocks and refusals.
import { refusalText } from '../game/words';
import { t } from '../lib/strings';
import type { Refused, Timing } from './protocol';

const KNOWN_REFUSALS = new Set([
  'bad-name',
  'bad-settings',
  'unknown-game',
  'unknown-code',
  'seat-taken',
  'not-a-player',
  'not-your-turn',
  'not-now',
  'stale',
  'too-often',
  'too-many-games',
  'too-many-guesses',
  'too-many-watchers',
  'too-many-sockets',
  'too-fast',
  'unavailable',
  'damaged',
  'unsupported-version',
  'unknown-room',
  'not-a-member',
  'not-the-host',
  'room-locked',
  'room-full',
  'name-taken',
  'nobody-to-pair',
  'turned-off',
]);

export function refusedText({ reason, legality, repeats = 0 }: Refused): string {
  if (legality) return refusalText({ reason: legality, repeats });
  return t(`online.refused.${KNOWN_REFUSALS.has(reason) ? reason : 'other'}`);
}

/** Where only a typed code or a link can be at fault, malformed means the same as unknown. */
export const asUnknown = (refusal: Refused, reason: string): Refused =>
  refusal.reason === 'bad-message' ? { ...refusal, reason } : refusal;

/** Such as "4:05" or "1:30:00". */
export function clockFace(seconds: number): string {
  const twoDigits = (value: number) => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

export function timingText(timing: Timing | null): string {
  if (!timing) return t('online.clock.none');
  const { type, main, ...extra } = timing;
  return t(`online.timing.${type}`, { minutes: main / 60, ...extra });
}
