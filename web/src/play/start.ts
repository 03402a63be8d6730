// Starting a game on this device.
import { navigate } from '../app/router';
import type { Colour, Game } from '../core/types';
import { defaultOptions, type GameOptions } from '../game/options';
import {
  deleteGame,
  type GameRecord,
  isEmpty,
  listGames,
  type Opponent,
  saveGame,
} from '../game/record';
import { randomId } from '../lib/random';
import { abandonLostGames } from '../rating/count';
import { currentStanding } from '../rating/standing';
import { ladder } from './ladder';

/** A number is an animal's rung. */
export type LocalOpponent = Exclude<Opponent, 'online' | 'animal'> | number;

const DAY_MS = 24 * 60 * 60 * 1000;

/** Games that nobody moved in. A recent one may be open in another tab. */
function sweepEmptyGames(): void {
  for (const game of listGames())
    if (game.opponent !== 'online' && isEmpty(game) && game.updated < Date.now() - DAY_MS)
      deleteGame(game.id);
}

function rungOf(opponent: LocalOpponent): number | undefined {
  if (opponent === 'friend') return undefined;
  if (typeof opponent === 'number') return opponent;
  return opponent === 'adaptive' ? currentStanding().adaptive : ladder()[opponent];
}

export function sameOpponent({ opponent, rung = 1 }: GameRecord): LocalOpponent {
  if (opponent === 'online') return 'friend';
  return opponent === 'animal' ? rung : opponent;
}

function begin(opponent: LocalOpponent, colour: Colour, game: Game & Partial<GameRecord>): string {
  const { id } = saveGame({
    id: randomId(),
    created: Date.now(),
    updated: Date.now(),
    opponent: typeof opponent === 'number' ? 'animal' : opponent,
    rung: rungOf(opponent),
    you: opponent === 'friend' ? null : colour,
    outcome: null,
    ...game,
  });
  return `/play/${id}`;
}

export function startGame(
  opponent: LocalOpponent,
  { rules, colour }: GameOptions,
  replace = false,
): void {
  sweepEmptyGames();
  if (opponent !== 'friend') abandonLostGames();
  navigate(begin(opponent, colour, { rules, moves: [] }), { replace });
}

/** From a position of a review or a study, as practice. */
export function takeUp(
  opponent: LocalOpponent,
  colour: Colour,
  game: Game & Partial<GameRecord>,
): void {
  navigate(begin(opponent, colour, { ...game, secondTry: true }));
}

export function captureGoOptions(): GameOptions {
  const usual = defaultOptions();
  return { ...usual, rules: { ...usual.rules, firstCapture: true } };
}
