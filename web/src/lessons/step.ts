// One step of a lesson: the core's account of it, and what it shows on the board.
import type { Mark, Scene } from '../board/scene';
import { call } from '../core/core';
import type { Point, Position } from '../core/types';
import { type Attempt, type Exercise, gameFrom, type Task } from '../exercise/use-exercise';
import { t } from '../lib/strings';

export interface StepAttempt extends Attempt {
  remark: string | null;
  count: number;
  /** On the board after the line. */
  marked: Point[];
}

interface Description {
  start: Position;
  opening: Point[];
  marked: Point[];
  liberties: Point[];
  manner: Task<StepAttempt>['manner'];
  mayPass: boolean;
  showsTerritory: boolean;
}

export type Step = Description & Task<StepAttempt>;

/** The core follows one step at a time: the one that was opened last. */
export function openStep(lesson: string, index: number): Step {
  const description = call<Description>('lesson_open', index, lesson);
  return {
    ...description,
    game: gameFrom(description.start, description.opening),
    judge: (_, point) => call('lesson_try', point),
    hint: () => call('lesson_hint'),
  };
}

const marking = (points: Point[], kind: Mark['kind'], tone?: Mark['tone']): Mark[] =>
  points.map((point) => ({ point, kind, tone, description: t('exercise.marked') }));

function pictureMarks(step: Step, { position, stage }: Exercise): Mark[] {
  const kept = step.marked.filter((point) => position.stones[point] === step.start.stones[point]);
  const stones = kept.filter((point) => position.stones[point]);
  const empty = kept.filter((point) => !position.stones[point] && stage !== 'solved');
  return [
    ...marking(step.manner === 'point' ? [] : stones, 'triangle'),
    ...marking(empty, step.manner === 'read' ? 'dot' : 'ring', 'info'),
  ];
}

function attemptMarks(step: Step, exercise: Exercise<StepAttempt>): Mark[] {
  const { last, playing, chosen, stage } = exercise;
  if (step.manner === 'point')
    return chosen.map((point, i) => ({ point, kind: 'badge', tone: 'good', text: `${i + 1}` }));
  if (playing) return [];
  // Solved without a move: the learner has tried one that the rules forbid.
  if (stage === 'solved' && last?.line.length === 0)
    return [
      {
        point: last.point,
        kind: 'stone',
        colour: 'black',
        text: '×',
        description: t('lessons.forbidden'),
      },
      { point: last.point, kind: 'ring', tone: 'bad' },
    ];
  if (last && last.result !== 'refused') return marking(last.marked, 'dot', 'info');
  return marking(chosen.length === 0 ? step.liberties : [], 'dot', 'info');
}

export function sceneOfStep(step: Step, exercise: Exercise<StepAttempt>): Partial<Scene> {
  const { count, phase } = exercise.position;
  return {
    marks: [...pictureMarks(step, exercise), ...attemptMarks(step, exercise)],
    territory: step.showsTerritory || phase === 'over' ? count.owners : undefined,
  };
}
