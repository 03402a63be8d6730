// What the coach says (see src/coach), and how that is put into words and marks.
import { pointName } from '../board/geometry';
import type { Mark } from '../board/scene';
import type { Hint, Mistake, Reason } from '../core/boundary/coach';
import { PASS, type Point } from '../core/types';
import { t } from '../lib/strings';

export type { Hint, Reason };
export type CostlyMove = Mistake & { costly: true };
export type Judgement = CostlyMove | { costly: false; praise?: Reason };

/** Needs the locale area `reasons`. */
export function reasonText({ code, at, count }: Reason): string {
  return t(`reasons.reason.${code}`, { at, count });
}

export function reasonMarks({ marked }: Reason, tone: Mark['tone']): Mark[] {
  return marked.map((point) => ({ point, kind: 'square', tone }));
}

export function hintText({ move, reason }: Hint, size: number): string {
  if (move === PASS) return reasonText(reason);
  return `${t('coach.try', { point: pointName(move, size) })} ${reasonText(reason)}`;
}

export function suggestionMarks(move: Point): Mark[] {
  if (move === PASS) return [];
  return [
    { point: move, kind: 'ring', tone: 'good', description: t('coach.point.hint') },
    { point: move, kind: 'dot', tone: 'good' },
  ];
}
