// Starting a game on this device.
import { navigate } from '../app/router';
import { defaultOptions, type GameOptions } from '../game/options';
import { deleteGame, listGames, type Opponent, saveGame } from '../game/record';
import { randomId } from '../lib/random';
import { currentProgress, ladder } from './ladder';

export type LocalOpponent = Exclude<Opponent, 'online' | 'animal'>;

const DAY_MS = 24 * 60 * 60 * 1000;

/** Games that nobody moved in. A recent one may be open in another tab. */
function sweepEmptyGames(): void {
  for (const { id, start, moves, outcome, updated, opponent } of listGames()) {
    const isEmpty = opponent !== 'online' && !start && moves.length === 0 && !outcome;
    if (isEmpty && updated < Date.now() - DAY_MS) deleteGame(id);
  }
}

function rungOf(opponent: LocalOpponent): number | undefined {
  if (opponent === 'friend') return undefined;
  return opponent === 'adaptive' ? currentProgress().rung : ladder()[opponent];
}

export function startGame(opponent: LocalOpponent, options: GameOptions, replace = false): void {
  sweepEmptyGames();
  const { id } = saveGame({
    id: randomId(),
    created: Date.now(),
    updated: Date.now(),
    opponent,
    rung: rungOf(opponent),
    you: opponent === 'friend' ? null : options.colour,
    rules: options.rules,
    moves: [],
    outcome: null,
  });
  navigate(`/play/${id}`, { replace });
}

export function captureGoOptions(): GameOptions {
  const usual = defaultOptions();
  return { ...usual, rules: { ...usual.rules, firstCapture: true } };
}
