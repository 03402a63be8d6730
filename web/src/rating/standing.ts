// Where the player stands, as the core works it out from their history.
import type { RatingGrade, RatingStanding } from '../core/boundary/rating';
import { core } from '../core/core';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { history, oldLadder, type Row } from './history';

let known: { rows: Row[]; reached: number; standing: RatingStanding } | undefined;

export function currentStanding(): RatingStanding {
  const [rows, reached] = [history.get(), oldLadder.get()?.rung ?? 1];
  if (known?.rows !== rows || known.reached !== reached) {
    const games = rows.map(([, time, result, rung, size, headStartHalves]) => ({
      time,
      result,
      rung,
      odds: { size, headStartHalves },
    }));
    known = { rows, reached, standing: core.ratingStanding(reached, games, Date.now() / 1000) };
  }
  return known.standing;
}

export function useStanding(): RatingStanding {
  useObserved(history);
  useObserved(oldLadder);
  return currentStanding();
}

/** Whether the player has a rating at all. */
export const isRated = ({ steps, rungs }: RatingStanding) => steps.length > 0 || rungs[0]?.hasBadge;

export const ratingText = ({
  rating,
  provisional,
}: Pick<RatingStanding, 'rating' | 'provisional'>) => `${rating}${provisional ? '?' : ''}`;

export const rankText = ({ rank }: RatingGrade) =>
  t(rank < 0 ? 'rating-home.kyu' : 'rating-home.dan', { rank: Math.abs(rank) });
