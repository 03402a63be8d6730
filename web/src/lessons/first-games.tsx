// Where the course leads: Capture Go, and then a real game.
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { FIRST_CAPTURE_GAME, FIRST_GAME } from './course';

export function FirstGames() {
  return (
    <>
      <Entry
        icon="liberties"
        href={FIRST_CAPTURE_GAME}
        title={t('game.captureGo')}
        detail={t('lessons.games.capture')}
      />
      <Entry
        icon="territory"
        href={FIRST_GAME}
        title={t('learn.realGame')}
        detail={t('lessons.games.real')}
      />
    </>
  );
}
