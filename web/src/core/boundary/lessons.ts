// The course, and a step of it being played: src/wasm/lessons.c.
import type { Position } from './game';
import type { Handle, Int, Point } from './scalars';

export interface Lesson {
  name: string;
  chapter: string;
  /** 1 or 2. */
  course: Int;
  steps: string[];
}

export type Manner = 'play' | 'point' | 'read';

export interface StepDescription {
  start: Position;
  opening: Point[];
  marked: Point[];
  liberties: Point[];
  manner: Manner;
  mayPass: boolean;
  showsTerritory: boolean;
}

/** @c AttemptResult @in lessons/exercise.h @prefix ATTEMPT_ */
export type AttemptResult = 'refused' | 'wrong' | 'going' | 'solved';

export interface StepAttempt {
  result: AttemptResult;
  remark: string | null;
  count: Int;
  /** The moves to show, starting with the try itself. */
  line: Point[];
  /** On the board after the line. */
  marked: Point[];
}

/** @c Exercise @in lessons/exercise.h */
export type ExerciseHandle = Handle<'exercise'>;

export interface LessonCalls {
  lessonCourse(): Lesson[];
  lessonOpen(lesson: string, index: Int): ExerciseHandle;
  /** The step as it is before any try. */
  lessonDescribe(exercise: ExerciseHandle): StepDescription;
  lessonTry(exercise: ExerciseHandle, point: Point): StepAttempt;
  lessonHint(exercise: ExerciseHandle): Point;
}
