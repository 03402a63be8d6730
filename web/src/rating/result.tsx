// Under a game's result: what it did to the rating, and the badge that it earned.
import { isCaptureGo } from '../core/rules';
import type { GameRecord } from '../game/record';
import { lazy } from '../lib/lazy';

const Note = lazy(() => import('./result-note'), ['rating', 'opponents']);

export function RatingResult({ game }: { game: GameRecord }) {
  return game.rung === undefined || isCaptureGo(game.rules) ? null : <Note game={game} />;
}
