// The rating, game by game, among the animals whose ratings it has passed or is nearing.
import type { RatingStanding } from '../core/boundary/rating';
import { formatDate, t } from '../lib/strings';
import { portraitUrl } from '../opponents/portrait';
import { history } from './history';

const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN] = [360, 190, 38, 30, 12];
const FACE = 22;
/** In rating points: room above and below the line, so that some animal is always in sight. */
const HEADROOM = 130;

/** No more points than there is room to draw, with the first and the last. */
function thinned(ratings: number[]): number[] {
  const count = Math.min(ratings.length, WIDTH);
  const at = (index: number) => Math.round((index * (ratings.length - 1)) / (count - 1));
  return Array.from({ length: count }, (_, index) => ratings[at(index)] ?? 0);
}

export function RatingGraph({ standing: { first, steps, rungs } }: { standing: RatingStanding }) {
  const ratings = [first, ...steps.map(({ rating }) => rating)];
  const lowest = ratings.reduce((a, b) => Math.min(a, b));
  const highest = ratings.reduce((a, b) => Math.max(a, b));
  const [bottom, top] = [lowest - HEADROOM, highest + HEADROOM];
  const y = (rating: number) =>
    Math.round(MARGIN + ((top - rating) * (HEIGHT - 2 * MARGIN)) / (top - bottom));
  const points = thinned(ratings).map((rating, index, { length }) => [
    (LEFT + (index * (WIDTH - LEFT - RIGHT)) / (length - 1)).toFixed(1),
    y(rating),
  ]);
  const inSight = rungs.filter(({ rating }) => rating >= bottom && rating <= top);
  const stride = Math.ceil((inSight.length * FACE) / (HEIGHT - 3 * FACE));
  const marked = inSight.filter((_, index) => (inSight.length - 1 - index) % stride === 0);
  const [since, until] = [steps[0], steps.at(-1)].map((step) =>
    formatDate(1000 * (history.get()[step?.game ?? 0]?.[1] ?? 0)),
  );
  const label = t('rating.graph', { first, last: ratings.at(-1) ?? first, highest });
  return (
    <figure class="rating-graph">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {marked.map(({ rung, rating }) => (
          <g key={rung} transform={`translate(0 ${y(rating)})`}>
            <text x={LEFT - 6} y="4">
              {rating}
            </text>
            <line x1={LEFT} x2={WIDTH - FACE} />
            <image
              href={portraitUrl(rung)}
              x={WIDTH - FACE}
              y={-FACE / 2}
              width={FACE}
              height={FACE}
            />
          </g>
        ))}
        <polyline points={points.join(' ')} />
        <circle cx={WIDTH - RIGHT} cy={points.at(-1)?.[1]} r="4" />
      </svg>
      <figcaption>
        <small>{since === until ? since : `${since} – ${until}`}</small>
      </figcaption>
    </figure>
  );
}
