// What any exercise draws on the board, apart from its own task's marks.
import type { Mark } from '../board/scene';
import { positionOf } from '../core/rules';
import { PASS } from '../core/types';
import { capturedMark } from '../game/captured';
import { t } from '../lib/strings';
import type { Exercise } from './use-exercise';

/** Numbers on the stones of a sequence, so that it can still be followed once it has been shown. */
function numbersOf({ sequence, position }: Exercise): Mark[] {
  return sequence.flatMap((point, index) =>
    position.stones[point] && sequence.lastIndexOf(point) === index
      ? { point, kind: 'label', text: `${index + 1}` }
      : [],
  );
}

/** Shadows of the learner's stones that a refutation has captured. */
function lossesOf({ stage, game, sequence, position }: Exercise): Mark[] {
  if (stage !== 'failed') return [];
  const { stones, toMove: colour } = positionOf(game);
  const played = sequence.filter((_, index) => index % 2 === 0);
  return stones.flatMap((stone, point) =>
    (stone === colour || played.includes(point)) && !position.stones[point]
      ? capturedMark(point, colour)
      : [],
  );
}

/** The hint, and a cross on a try that left no stone. */
function pointersOf({ hint, last }: Exercise): Mark[] {
  if (hint !== undefined && hint !== PASS)
    return [{ point: hint, kind: 'ring', tone: 'good', description: t('exercise.hint') }];
  const missed = last?.result === 'refused' || (last?.result === 'wrong' && last.line.length === 0);
  return missed ? [{ point: last.point, kind: 'cross', tone: 'bad' }] : [];
}

export function marksOf(exercise: Exercise): Mark[] {
  return [...numbersOf(exercise), ...lossesOf(exercise), ...pointersOf(exercise)];
}
