// What a finished game against the computer meant for the player's standing.
import type { RatingStanding, RatingStep } from '../core/boundary/rating';
import { gameOptions } from '../game/options';
import type { GameRecord } from '../game/record';
import { t } from '../lib/strings';
import { animalName } from '../opponents/animals';
import { Badge } from '../opponents/badge';
import { startGame } from '../play/start';
import { Button } from '../ui/button';
import { RatingChange } from './change';
import { oddsOf, rowIdOf } from './count';
import { history } from './history';
import { isPractice } from './practice';
import { rankText, ratingText, useStanding } from './standing';
import './rating.css';

/** Nothing for a game that an earlier release finished. */
function whyUnrated(game: GameRecord): string | undefined {
  if (game.secondTry) return 'secondTry';
  if (isPractice(game)) return game.handedOver ? 'handedOver' : 'helped';
  return oddsOf(game) ? undefined : 'board';
}

function Change({ standing, step }: { standing: RatingStanding; step: RatingStep }) {
  const { steps } = standing;
  // Before the first game there was only a guess, from which nothing was won or lost.
  const change = step.rating - (steps[steps.indexOf(step) - 1] ?? step).rating;
  const isLatest = step === steps.at(-1);
  return (
    <a class="rating-change" href="#/rating">
      {t('rating.change', { rating: isLatest ? ratingText(standing) : step.rating })}{' '}
      <RatingChange change={change} />
      {isLatest && ` · ${rankText(standing)}`}
    </a>
  );
}

function BadgeNote({ rung, next }: { rung: number; next?: number }) {
  return (
    <div class="rating-badge">
      <Badge rung={rung} />
      <strong>{t('rating.badge', { name: animalName(rung) })}</strong>
      {next && (
        <Button kind="chip" onClick={() => startGame(next, gameOptions(), true)}>
          {t('rating.next', { name: animalName(next) })}
        </Button>
      )}
    </div>
  );
}

export default function ResultNote({ game }: { game: GameRecord }) {
  const standing = useStanding();
  const rows = history.get();
  const step = standing.steps.find(({ game: index }) => rows[index]?.[0] === rowIdOf(game));
  if (!step) {
    const why = whyUnrated(game);
    return why ? <small class="rating-note">{t(`rating.unrated.${why}`)}</small> : null;
  }
  return (
    <div class="rating-note" role="status">
      {step.earnsBadge && game.rung && <BadgeNote rung={game.rung} next={standing.next} />}
      {rows[step.game]?.[2] === 'abandoned' && <small>{t('rating.abandoned')}</small>}
      <Change standing={standing} step={step} />
    </div>
  );
}
