// The ways to the puzzles, on the first screen and on their own.
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { ratingText } from '../rating/standing';
import { Entry } from '../ui/entry';
import { attempts } from './attempts';
import { hasTriedDaily, useDrillStanding } from './standing';

const CALENDAR = { path: 'M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M12 15h.01' };

export function RepeatEntry() {
  const { length: count } = useDrillStanding().due;
  if (count === 0) return null;
  const detail = t('puzzles-home.repeat.detail', { count });
  return (
    <Entry icon="again" href="#/puzzles/repeat" title={t('puzzles-home.repeat')} detail={detail} />
  );
}

export function DailyEntry() {
  const { streak: count } = useDrillStanding();
  const untried = t(count > 0 ? 'puzzles-home.streak' : 'puzzles-home.daily.detail', { count });
  const detail = hasTriedDaily() ? t('puzzles-home.daily.done') : untried;
  return (
    <Entry icon={CALENDAR} href="#/puzzles/daily" title={t('puzzles-home.daily')} detail={detail} />
  );
}

export function UntriedDaily() {
  useObserved(attempts);
  return hasTriedDaily() ? null : <DailyEntry />;
}

export function PuzzlesEntry() {
  const standing = useDrillStanding();
  const detail = t(attempts.get().length > 0 ? 'puzzles-home.rating' : 'puzzles-home.detail', {
    rating: ratingText(standing),
  });
  return <Entry icon="target" href="#/puzzles" title={t('learn.puzzles')} detail={detail} />;
}
