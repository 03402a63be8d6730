// The options for the next game, as last chosen under "more".
import { defaultRules, obeysRules } from '../core/rules';
import type { Colour, Rules } from '../core/types';
import { nullable, shape } from '../lib/guards';
import { useObserved } from '../lib/observable';
import { stored } from '../lib/storage';
import { isColour, isRules } from './record';

export interface GameOptions {
  rules: Rules;
  /** The colour of whoever starts the game. */
  colour: Colour;
}

const hasShape = shape<GameOptions>({ rules: isRules, colour: isColour });

const isPlayable = (value: unknown): value is GameOptions =>
  hasShape(value) && obeysRules({ rules: value.rules, moves: [] });

let store: ReturnType<typeof stored<GameOptions | null>> | undefined;

/** Null stands for the defaults. Read on first use, as checking the rules needs the core. */
function chosen() {
  store ??= stored('options', { version: 1, accepts: nullable(isPlayable) }, null);
  return store;
}

export const defaultOptions = (): GameOptions => ({ rules: defaultRules(), colour: 'black' });

export const gameOptions = (): GameOptions => chosen().get() ?? defaultOptions();

export function useGameOptions(): [GameOptions, (options: GameOptions) => void] {
  useObserved(chosen());
  return [gameOptions(), chosen().set];
}
