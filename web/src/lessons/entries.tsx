// The ways into the course from other screens, and out of it into a real game.
import { isCaptureGo } from '../core/rules';
import { Meter } from '../exercise/meter';
import { type GameRecord, useGames } from '../game/record';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Entry } from '../ui/entry';
import { FIRST_GAME, lessonLink, useCourse } from './course';
import '../exercise/lists.css';

/** Leads straight to the first lesson that is not finished. */
export function NextLesson() {
  const { lessons, done, count, next } = useCourse();
  if (!next) return null;
  const resumption = (
    <>
      {t(`learn.${next.name}`)}{' '}
      <Meter done={done.filter((_, i) => lessons[i]?.course === next.course)} />
    </>
  );
  return (
    <div class="learn-next">
      <Entry
        icon="bulb"
        href={lessonLink(next)}
        title={t(count > 0 ? 'learn.resume' : 'learn.invitation')}
        detail={count > 0 ? resumption : t('learn.invitation.detail')}
      />
    </div>
  );
}

const isLearningRules = ({ count, next }: ReturnType<typeof useCourse>) =>
  count > 0 && next?.course === 1;

/** It leads the first screen, until someone plays on without the first course. */
export function Invitation() {
  const course = useCourse();
  const [games] = useGames();
  const isNewcomer = course.count === 0 && !games.some(({ outcome }) => outcome);
  return isNewcomer || isLearningRules(course) ? <NextLesson /> : null;
}

/** The second course takes its turn among other things to do. */
export function Resumption() {
  return useCourse().next?.course === 2 ? <NextLesson /> : null;
}

export function CourseEntry() {
  const { done, count } = useCourse();
  const detail = (
    <>
      {t('learn.progress', { count, total: done.length })} <Meter done={done} />
    </>
  );
  return <Entry icon="list" href="#/lessons" title={t('learn.title')} detail={detail} />;
}

export function RealGameAction({ game }: { game: GameRecord }) {
  const againstComputer = game.rung !== undefined;
  if (!isCaptureGo(game.rules) || !againstComputer) return null;
  return <Button href={FIRST_GAME}>{t('learn.realGame')}</Button>;
}
