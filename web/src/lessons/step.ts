// One step of a lesson: the core's account of it, and what it shows on the board.
import type { Mark, Scene } from '../board/scene';
import type { ExerciseHandle, StepAttempt, StepDescription } from '../core/boundary/lessons';
import { core } from '../core/core';
import type { Point } from '../core/types';
import { type Exercise, gameFrom, type Task } from '../exercise/use-exercise';
import { t } from '../lib/strings';

export type { StepAttempt };
export type Step = StepDescription & Task<StepAttempt>;

export function openStep(lesson: string, index: number): Step {
  using fresh = core.lessonOpen(lesson, index);
  const description = core.lessonDescribe(fresh);
  // Most steps are opened for their picture alone. One that is played is collected with the Step.
  let played: ExerciseHandle | undefined;
  const exercise = () => {
    played ??= core.lessonOpen(lesson, index);
    return played;
  };
  return {
    ...description,
    game: gameFrom(description.start, description.opening),
    judge: (_, point) => core.lessonTry(exercise(), point),
    hint: () => core.lessonHint(exercise()),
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
