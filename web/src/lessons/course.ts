// The course, which lives in the core (src/lessons), and the learner's place in it.
import { useMemo } from 'preact/hooks';
import { call } from '../core/core';
import { finishedLessons } from '../exercise/finished';

export interface Lesson {
  name: string;
  chapter: string;
  steps: string[];
}

/** The adaptive opponent starts on the lowest rung. */
export const FIRST_GAME = '#/new/adaptive';
export const FIRST_CAPTURE_GAME = `${FIRST_GAME}/capture`;

/** A lesson's address; past the last one, that of the course's end. */
export const lessonLink = (lesson?: Lesson) =>
  lesson ? `#/lesson/${lesson.name}` : '#/lessons/end';

export function useCourse() {
  const names = finishedLessons.useNames();
  const lessons = useMemo(() => call<Lesson[]>('lesson_course'), []);
  const done = lessons.map(({ name }) => names.has(name));
  return { lessons, done, count: done.filter(Boolean).length, next: lessons[done.indexOf(false)] };
}
