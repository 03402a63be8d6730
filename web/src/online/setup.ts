// What the player last chose for an online game, beyond the options of every game.
import { type Guard, integer, isBoolean, isString, nullable, oneOf, shape } from '../lib/guards';
import { useObserved } from '../lib/observable';
import { stored } from '../lib/storage';
import type { Timing } from './protocol';

interface Setup {
  name: string;
  clock: Timing | null;
  firstCapture: boolean;
}

const isAmount = integer(0, Number.MAX_SAFE_INTEGER);
const TIMINGS = [
  shape({ type: oneOf(['fischer']), main: isAmount, increment: isAmount }),
  shape({ type: oneOf(['byoyomi']), main: isAmount, period: isAmount, periods: isAmount }),
];
const isTiming: Guard<Timing> = (value): value is Timing => TIMINGS.some((is) => is(value));

const setup = stored<Setup>(
  'online.setup',
  {
    version: 1,
    accepts: shape<Setup>({ name: isString, clock: nullable(isTiming), firstCapture: isBoolean }),
  },
  { name: '', clock: null, firstCapture: false },
);

export function useSetup(): [Setup, (part: Partial<Setup>) => void] {
  return [useObserved(setup), (part) => setup.set({ ...setup.get(), ...part })];
}
