// What the coach says (see src/coach), and how that is put into words and marks.
import { pointName } from '../board/geometry';
import type { Mark } from '../board/scene';
import { PASS, type Point } from '../core/types';
import { t } from '../lib/strings';

export interface Reason {
  code: string;
  at: string;
  count: number;
  /** The stones or points that the sentence is about. */
  marked: Point[];
}

export interface Hint {
  move: Point;
  reason: Reason;
}

export interface CostlyMove {
  costly: true;
  played: Point;
  loss: number;
  fault: Reason;
  better: Hint;
  /** Legal moves after the played one, the opponent's first. */
  punishment: Point[];
}

export type Judgement = CostlyMove | { costly: false };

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
