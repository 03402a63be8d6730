// The player's rating against the computer.
import type { Feature } from '../app/features';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { isRated, rankText, ratingText, useStanding } from './standing';

function RatingEntry() {
  const standing = useStanding();
  if (!isRated(standing)) return null;
  return (
    <Entry
      href="#/rating"
      icon="chart"
      title={t('rating-home.yours', { rating: ratingText(standing) })}
      detail={rankText(standing)}
    />
  );
}

export default {
  routes: [{ path: '/rating', load: () => import('./screen'), areas: ['rating', 'opponents'] }],
  homeEntries: [{ section: 'standing', order: 10, Component: RatingEntry }],
  backup: [() => import('./backup')],
  areas: ['rating-home'],
} satisfies Feature;
