// What the marks mean, and how many of each the two sides earned.
import { StoneIcon } from '../board/stone';
import { core } from '../core/core';
import { COLOURS } from '../core/types';
import { formatNumber, t } from '../lib/strings';
import { GRADES, type Grade, SLIPS, type Summary, type Tally } from './findings';

/** The points lost that earn a grade, such as "3–8". */
function rangeOf(grade: Grade): string {
  const least: Partial<Record<Grade, number>> = core.reviewThresholds();
  const next = GRADES[GRADES.indexOf(grade) + 1];
  const [from, to] = [least[grade], next && least[next]];
  if (to === undefined) return from === undefined ? '0' : `${formatNumber(from)}+`;
  return `${formatNumber(from ?? 0)}–${formatNumber(to)}`;
}

function GradeName({ grade }: { grade: Grade }) {
  return (
    <>
      <span class={`review-swatch grade-${grade}`} /> {t(`review.grade.${grade}`)}
    </>
  );
}

/** One line, for under the graph. */
export function ShortLegend() {
  return (
    <p class="review-key">
      {SLIPS.map((grade) => (
        <span key={grade}>
          <GradeName grade={grade} /> {rangeOf(grade)}
        </span>
      ))}
    </p>
  );
}

export function Legend({ summary }: { summary?: Summary }) {
  const counts = (key: keyof Tally) =>
    COLOURS.map((colour) => <td key={colour}>{formatNumber(summary?.[colour][key] ?? 0)}</td>);
  return (
    <table class="review-legend">
      <thead>
        <tr>
          <td />
          <th scope="col">{t('review.legend.lost')}</th>
          {COLOURS.map((colour) => (
            <th key={colour} scope="col">
              <StoneIcon colour={colour} />
              <span class="visually-hidden">{t(`game.${colour}`)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {GRADES.map((grade) => (
          <tr key={grade}>
            <th scope="row">
              <GradeName grade={grade} />
            </th>
            <td>{rangeOf(grade)}</td>
            {counts(grade)}
          </tr>
        ))}
        <tr>
          <th scope="row" colSpan={2}>
            {t('review.legend.mean')}
          </th>
          {counts('meanLoss')}
        </tr>
      </tbody>
    </table>
  );
}
