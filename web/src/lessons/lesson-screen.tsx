// A lesson, played step by step.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { PASS } from '../core/types';
import { ExerciseScreen } from '../exercise/exercise-screen';
import { finishedLessons } from '../exercise/finished';
import { Meter } from '../exercise/meter';
import { useExercise } from '../exercise/use-exercise';
import { ScoreTable } from '../game/result-panel';
import { isString, nullable, shape } from '../lib/guards';
import { stored } from '../lib/storage';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { MessagePage } from '../ui/page';
import { endLink, type Lesson, lessonLink, useCourse } from './course';
import { openStep, sceneOfStep } from './step';

/** The step at which a lesson was left. */
const bookmark = stored(
  'bookmark',
  {
    version: 1,
    accepts: nullable(
      shape<{ lesson: string; step: string }>({ lesson: isString, step: isString }),
    ),
  },
  null,
);

function firstIndex({ name, steps }: Lesson): number {
  const left = bookmark.get();
  return left?.lesson === name ? Math.max(0, steps.indexOf(left.step)) : 0;
}

interface StepsProps {
  lesson: Lesson;
  lessons: Lesson[];
  /** None at the end of the course. */
  following?: Lesson;
}

function LessonSteps({ lesson, lessons, following }: StepsProps) {
  const [index, setIndex] = useState(() => firstIndex(lesson));
  const step = useMemo(() => openStep(lesson.name, index), [lesson, index]);
  const exercise = useExercise(step);
  const { last, stage, position, playing } = exercise;
  const name = `${lesson.name}.${lesson.steps[index]}`;
  const number = lessons.indexOf(lesson) + 1;
  const isLast = index === lesson.steps.length - 1;
  const solved = stage === 'solved';

  useEffect(() => {
    if (isLast && solved) {
      finishedLessons.add(lesson.name);
      bookmark.set(null);
    } else if (index > 0) bookmark.set({ lesson: lesson.name, step: lesson.steps[index] ?? '' });
  }, [index, solved, lesson]);

  const remark = solved ? `${name}.done` : last?.remark && `remark.${last.remark}`;
  return (
    <ExerciseScreen
      title={t(`learn.${lesson.name}`)}
      subtitle={t('learn.place', { number, total: lessons.length })}
      back="#/lessons"
      exercise={exercise}
      name={name}
      scene={sceneOfStep(step, exercise)}
      progress={
        <Meter done={lesson.steps.map((_, i) => i < index + Number(solved))} current={index} />
      }
      instruction={t(`lessons.${name}`)}
      remark={remark ? t(`lessons.${remark}`, { count: last?.count ?? 0 }) : undefined}
      details={position.outcome && <ScoreTable count={position.count} />}
      help="hint"
      actions={
        step.mayPass && (
          <Button icon="pass" disabled={playing} onClick={() => exercise.attempt(PASS)}>
            {t('game.pass')}
          </Button>
        )
      }
      onward={
        isLast ? (
          <Button kind="primary" href={following ? lessonLink(following) : endLink(lesson.course)}>
            {t(following ? 'lessons.nextLesson' : 'lessons.finishCourse')}
          </Button>
        ) : (
          <Button kind="primary" onClick={() => setIndex(index + 1)}>
            {t('lessons.next')}
          </Button>
        )
      }
    />
  );
}

export default function LessonScreen({ params }: ScreenProps) {
  const { lessons, done } = useCourse();
  const lesson = lessons.find(({ name }) => name === params.name);
  if (!lesson) return <MessagePage title={t('common.notFound')} />;
  const ofCourse = lessons.filter(({ course }) => course === lesson.course);
  const skipped = ofCourse.find((other) => other !== lesson && !done[lessons.indexOf(other)]);
  const following = ofCourse[ofCourse.indexOf(lesson) + 1] ?? skipped;
  return <LessonSteps lesson={lesson} lessons={ofCourse} following={following} />;
}
