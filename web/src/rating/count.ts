// Entering games against the computer in the history.
import type { Odds, RatedResult } from '../core/boundary/rating';
import { core } from '../core/core';
import type { GameRecord } from '../game/record';
import { history, latestHistory, merged, type Row } from './history';
import { isPractice } from './practice';

/** A copy that a backup has made of a game has a longer id, and is still that game. */
export const rowIdOf = ({ id }: GameRecord) => id.slice(0, 16);

export function oddsOf(game: GameRecord): Odds | undefined {
  using replayed = core.gameOpen(game);
  return game.you ? core.ratingOdds(replayed, game.you) : undefined;
}

function resultOf({ outcome, you }: GameRecord): RatedResult {
  if (!outcome) return 'losing';
  if (!outcome.winner) return 'drawn';
  return outcome.winner === you ? 'won' : 'lost';
}

/** For a game that is over, or clearly lost. A game counts once, however often this is called. */
export function countGame(game: GameRecord): void {
  const odds = game.rung && !isPractice(game) && oddsOf(game);
  const [id, result] = [rowIdOf(game), resultOf(game)];
  if (!odds || !game.rung || (!game.outcome && history.get().some((row) => row[0] === id))) return;
  const now = Math.floor(Date.now() / 1000);
  history.set(
    merged(latestHistory(), [[id, now, result, game.rung, odds.size, odds.headStartHalves]]),
  );
}

const isLosing = (row: Row) => row[2] === 'losing';

/** The game is no longer clearly lost, or has become practice. */
export function reprieve(game: GameRecord): void {
  const isIt = (row: Row) => isLosing(row) && row[0] === rowIdOf(game);
  if (history.get().some(isIt)) history.set(latestHistory().filter((row) => !isIt(row)));
}

/** The player is turning to a new game. */
export function abandonLostGames(): void {
  const left = history.get().filter(isLosing);
  const rows = left.map(([id, time, , ...rest]): Row => [id, time, 'abandoned', ...rest]);
  if (rows.length > 0) history.set(merged(latestHistory(), rows));
}
