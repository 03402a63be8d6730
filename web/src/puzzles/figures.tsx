// The learner's puzzle rating and streak, in a line.
import { t } from '../lib/strings';
import { RatingChange } from '../rating/change';
import { ratingText } from '../rating/standing';
import { useDrillStanding } from './standing';
import './puzzles.css';

export function Figures({ change = 0 }: { change?: number }) {
  const standing = useDrillStanding();
  return (
    <p class="puzzle-figures">
      <span>
        {t('puzzles-home.rating', { rating: ratingText(standing) })}{' '}
        <RatingChange change={change} />
      </span>{' '}
      {standing.streak > 0 && <span>{t('puzzles-home.streak', { count: standing.streak })}</span>}
    </p>
  );
}
