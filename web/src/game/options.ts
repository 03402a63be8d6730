// The options for the next game, as last chosen under "more".
import { defaultRules, isRules, rulesIn } from '../core/rules';
import type { Colour, Rules } from '../core/types';
import { nullable, shape } from '../lib/guards';
import { useObserved } from '../lib/observable';
import { stored } from '../lib/storage';
import { isColour } from './record';

export interface GameOptions {
  rules: Rules;
  /** The colour of whoever starts the game. */
  colour: Colour;
}

const isOptions = shape<GameOptions>({ rules: isRules, colour: isColour });

let store: ReturnType<typeof stored<GameOptions | null>> | undefined;

/** Null stands for the defaults. Read on first use, as checking the rules needs the core. */
function chosen() {
  store ??= stored('options', { version: 1, accepts: nullable(isOptions) }, null);
  return store;
}

export const defaultOptions = (): GameOptions => ({ rules: defaultRules(), colour: 'black' });

export function gameOptions(): GameOptions {
  const options = chosen().get();
  return options ? { ...options, rules: rulesIn(options.rules) } : defaultOptions();
}

export function useGameOptions(): [GameOptions, (options: GameOptions) => void] {
  useObserved(chosen());
  return [gameOptions(), chosen().set];
}
