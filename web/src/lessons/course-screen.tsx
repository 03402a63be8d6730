// All the lessons by chapter, with those that are finished ticked.
import { useMemo } from 'preact/hooks';
import { Diagram } from '../board/board';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { Icon } from '../ui/icon';
import { Page } from '../ui/page';
import { type Lesson, lessonLink, useCourse } from './course';
import { NextLesson } from './entries';
import { FirstGames } from './first-games';
import { openStep } from './step';
import './lessons.css';

function LessonEntry({ lesson, done }: { lesson: Lesson; done: boolean }) {
  const { size, stones } = useMemo(() => openStep(lesson.name, 0).start, [lesson.name]);
  return (
    <Entry
      href={lessonLink(lesson)}
      title={t(`learn.${lesson.name}`)}
      picture={<Diagram size={size} stones={stones} />}
      detail={
        done && (
          <span class="course-done">
            <Icon icon="check" /> {t('lessons.finished')}
          </span>
        )
      }
    />
  );
}

function Chapters({ course }: { course: number }) {
  const { lessons, done } = useCourse();
  const chapters = new Set(
    lessons.filter((one) => one.course === course).map(({ chapter }) => chapter),
  );
  return (
    <>
      <h2 class="course-title">{t(`lessons.course.${course}`)}</h2>
      {[...chapters].map((chapter) => (
        <section key={chapter} class="learn-list">
          <h3>{t(`lessons.chapter.${chapter}`)}</h3>
          {lessons.map(
            (lesson, i) =>
              lesson.chapter === chapter && (
                <LessonEntry key={lesson.name} lesson={lesson} done={done[i] === true} />
              ),
          )}
        </section>
      ))}
    </>
  );
}

export default function CourseScreen() {
  return (
    <Page title={t('learn.title')}>
      <NextLesson />
      <Chapters course={1} />
      <section class="learn-list">
        <h3>{t('lessons.chapter.games')}</h3>
        <FirstGames />
      </section>
      <Chapters course={2} />
    </Page>
  );
}
