// The adaptive opponent's place on the ladder, as rising steps and in words.
import { indices } from '../board/geometry';
import { Meter } from '../exercise/meter';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { currentProgress, ladder, savedProgress } from './ladder';

export function useLadderText(): string {
  useObserved(savedProgress);
  const { rung, streak } = currentProgress();
  const { hard: top, winsToClimb } = ladder();
  const place = t('home.ladder.rung', { rung, top });
  const count = winsToClimb - Math.max(0, streak);
  return rung < top ? `${place} · ${t('home.ladder.climb', { count })}` : place;
}

export function LadderMeter() {
  useObserved(savedProgress);
  const { rung } = currentProgress();
  return <Meter done={indices(ladder().hard).map((step) => step < rung)} />;
}
