// Where a game stands for one of its players, as a line on the first screen.
import { type Colour, opponentOf } from '../core/types';
import { outcomeText } from '../game/words';
import { t } from '../lib/strings';
import type { Summary } from './protocol';
import { outcomeOf } from './record';

export const awaitsAnswer = ({ undoAskedBy, rematchAskedBy }: Summary, you: Colour) =>
  (undoAskedBy ?? rematchAskedBy) === opponentOf(you);

export const needsPlayer = (summary: Summary, you: Colour) =>
  summary.turn === you || summary.phase === 'marking' || awaitsAnswer(summary, you);

/** It had both its players, but one of them never moved. */
export const wasNeverBegun = ({ phase, players }: Summary) =>
  phase === 'cancelled' && players.black !== null && players.white !== null;

export function standingText(summary: Summary, you: Colour): string {
  const outcome = outcomeOf(summary);
  if (awaitsAnswer(summary, you))
    return outcome ? t('online-home.rematch') : t('online-home.answer');
  if (outcome) return outcomeText(outcome, you);
  if (wasNeverBegun(summary)) return t('online-home.unbegun');
  return summary.turn === you ? t('game.turn.you') : t(`online-home.phase.${summary.phase}`);
}
