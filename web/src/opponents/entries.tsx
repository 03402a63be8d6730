// The first screen's ways to the animals.
import { gameOptions } from '../game/options';
import { t } from '../lib/strings';
import { startGame } from '../play/start';
import { isRated, useStanding } from '../rating/standing';
import { Entry } from '../ui/entry';
import { animalName } from './animals';
import { Portrait } from './portrait';

export function NextOpponent() {
  const { next, rungs } = useStanding();
  if (!next) return null;
  return (
    <Entry
      picture={<Portrait rung={next} />}
      title={t('opponents-home.next', { name: animalName(next) })}
      detail={t('opponents-home.next.detail', { rating: rungs[next - 1]?.rating ?? 0 })}
      onClick={() => startGame(next, gameOptions())}
    />
  );
}

/** A newcomer is led to the first lessons instead. */
export function NextOpponentOnceRated() {
  return isRated(useStanding()) ? <NextOpponent /> : null;
}

const PAW = {
  path: 'M12 12c3 0 7 7 3 8c-2 0-4 0-6 0c-4-1 0-8 3-8M4.5 10.5l.5 2M9 5v3M15 5v3M19.5 10.5l-.5 2',
};

export function AllOpponents() {
  return (
    <Entry
      href="#/opponents"
      icon={PAW}
      title={t('opponents-home.all')}
      detail={t('opponents-home.all.detail')}
    />
  );
}
