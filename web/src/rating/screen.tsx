// #/rating: the rating, its graph, and the player's record against each opponent.
import type { RatingStanding, RungRecord } from '../core/boundary/rating';
import { t } from '../lib/strings';
import { animalName } from '../opponents/animals';
import { Badge } from '../opponents/badge';
import { NextOpponent } from '../opponents/entries';
import { Portrait } from '../opponents/portrait';
import { Page } from '../ui/page';
import { RatingGraph } from './graph';
import { isRated, rankText, ratingText, useStanding } from './standing';
import './rating.css';

function Summary({ standing }: { standing: RatingStanding }) {
  const count = standing.steps.length;
  return (
    <section class="card stack">
      <p class="rating-figure">
        <strong>{ratingText(standing)}</strong> {rankText(standing)}
      </p>
      {count > 0 && <RatingGraph standing={standing} />}
      <small>
        {count > 0 ? t('rating.games', { count }) : t('rating.fromLadder')}{' '}
        {standing.provisional && t('rating.provisional')}
      </small>
    </section>
  );
}

function WinRecord({ rungs }: { rungs: RungRecord[] }) {
  const met = rungs.filter(({ wins, draws, losses }) => wins + draws + losses > 0);
  if (met.length === 0) return null;
  const columns = (['wins', 'draws', 'losses'] as const).filter(
    (column) => column !== 'draws' || met.some(({ draws }) => draws > 0),
  );
  return (
    <section class="stack">
      <h2>{t('rating.record')}</h2>
      <table class="rating-record">
        <thead>
          <tr>
            {['opponent', ...columns].map((column) => (
              <th key={column} scope="col">
                {t(`rating.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {met.map((record) => (
            <tr key={record.rung}>
              <th scope="row">
                {record.hasBadge ? <Badge rung={record.rung} /> : <Portrait rung={record.rung} />}
                {animalName(record.rung)} <small>{record.rating}</small>
              </th>
              {columns.map((column) => (
                <td key={column}>{record[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('rating.total')}</th>
            {columns.map((column) => (
              <td key={column}>{met.reduce((sum, record) => sum + record[column], 0)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

export default function RatingScreen() {
  const standing = useStanding();
  return (
    <Page title={t('rating.title')}>
      {isRated(standing) ? <Summary standing={standing} /> : <p>{t('rating.none')}</p>}
      <NextOpponent />
      <WinRecord rungs={standing.rungs} />
      <section class="stack">
        <h2>{t('rating.how')}</h2>
        {['counts', 'practice', 'rank'].map((topic) => (
          <p key={topic}>{t(`rating.how.${topic}`)}</p>
        ))}
      </section>
    </Page>
  );
}
