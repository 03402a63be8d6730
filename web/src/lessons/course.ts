// The course, which lives in the core (src/lessons), and the learner's place in it.
import { useMemo } from 'preact/hooks';
import type { Lesson } from '../core/boundary/lessons';
import { core } from '../core/core';
import { finishedLessons } from '../exercise/finished';

export type { Lesson };

/** For a newcomer, the adaptive opponent is on the lowest rung. */
export const FIRST_GAME = '#/new/adaptive/first';
export const FIRST_CAPTURE_GAME = '#/new/adaptive/capture';

export const lessonLink = ({ name }: Lesson) => `#/lesson/${name}`;

export const endLink = (course: number) =>
  course === 1 ? '#/lessons/end' : `#/lessons/end/${course}`;

export function useCourse() {
  const names = finishedLessons.useNames();
  const lessons = useMemo(() => core.lessonCourse(), []);
  const done = lessons.map(({ name }) => names.has(name));
  return { lessons, done, count: done.filter(Boolean).length, next: lessons[done.indexOf(false)] };
}
