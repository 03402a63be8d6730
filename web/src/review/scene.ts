// What the board shows at a node: the record's own marks, and the review's over them.
import type { Mark, Scene } from '../board/scene';
import { reasonMarks } from '../coach/advice';
import { type Colour, opponentOf, PASS, type Point } from '../core/types';
import { formatNumber, t } from '../lib/strings';
import { nodeAt, type RecordNode } from '../records/sgf';
import type { Grade, Step } from './findings';
import type { Showing } from './use-cursor';
import { gradeText } from './words';

export const TONES: Record<Grade, Mark['tone']> = {
  best: 'good',
  good: 'good',
  inaccuracy: 'info',
  mistake: 'warn',
  blunder: 'bad',
};

export const branchLetter = (index: number) =>
  index < 26 ? String.fromCharCode(65 + index) : String(index + 1);

export function lineMarks(line: readonly Point[], first: Colour): Mark[] {
  return line.map((point, index) => ({
    point,
    kind: 'stone',
    colour: index % 2 === 0 ? first : opponentOf(first),
    text: String(index + 1),
    description: t('review.point.line', { number: index + 1 }),
  }));
}

/** A letter that stands on the better move's point takes its colour. */
export function branchMarks({ children }: RecordNode, better?: Point): Mark[] {
  if (children.length < 2) return [];
  return children.flatMap(({ move }, index): Mark[] => {
    if (!move) return [];
    const text = branchLetter(index);
    const branch = t('review.point.branch', { letter: text });
    const isBetter = move.point === better;
    const description = isBetter ? `${branch}, ${t('review.point.better')}` : branch;
    const tone = isBetter ? 'good' : 'info';
    return [{ point: move.point, kind: 'badge', tone, text, description }];
  });
}

function betterMarks([point = PASS]: readonly Point[]): Mark[] {
  return [
    { point, kind: 'ring', tone: 'good', description: t('review.point.better') },
    { point, kind: 'dot', tone: 'good' },
  ];
}

function gradeMark(step: Step): Mark[] {
  const { point, grade, loss = 0, better } = step;
  if (point === undefined || !grade) return [];
  const mark = { point, tone: TONES[grade], description: gradeText(step) };
  if (!better) return [{ ...mark, kind: 'dot' }];
  return [{ ...mark, kind: 'badge', text: formatNumber(-Math.round(loss)) }];
}

/** Each layer keeps the points that it marks from the layers after it. */
export function layered(...layers: Mark[][]): Mark[] {
  const taken = new Set([PASS]);
  return layers.flatMap((layer) => {
    const kept = layer.filter(({ point, kind }, index) => {
      const isFirst = layer.findIndex((m) => m.point === point && m.kind === kind) === index;
      return isFirst && !taken.has(point);
    });
    for (const { point } of kept) taken.add(point);
    return kept;
  });
}

export function boardAt({
  position: { size, columns, rows, stones, lastMove },
}: RecordNode): Scene {
  return { size, columns, rows, stones, lastMove };
}

/** A longer label would not fit a point. */
export const recordedMarks = ({ marks }: RecordNode): Mark[] =>
  marks.map((mark) => ({ ...mark, text: mark.text && [...mark.text].slice(0, 4).join('') }));

export function sceneAt(node: RecordNode, step: Step | undefined, showing: Showing): Scene {
  if (showing === 'better' && step?.better && step.colour && node.parent !== undefined) {
    const ring = betterMarks(step.better).slice(0, 1);
    const marks = layered(
      [...lineMarks(step.better, step.colour), ...ring],
      step.merit ? reasonMarks(step.merit, 'good') : [],
    );
    return { ...boardAt(nodeAt(node.parent)), marks };
  }
  if (showing === 'best' && step)
    return { ...boardAt(node), marks: layered(lineMarks(step.best, node.toMove)) };
  const judged = node.move && step;
  const marks = layered(
    recordedMarks(node),
    judged ? gradeMark(judged) : [],
    branchMarks(node, judged?.better?.[0]),
    judged?.better ? betterMarks(judged.better) : [],
    judged?.fault ? reasonMarks(judged.fault, 'bad') : [],
  );
  return { ...boardAt(node), marks };
}
