// The review of a game played here, of an opened record, or of a game that came as a link.
import type { Feature } from '../app/features';
import type { GameRecord } from '../game/record';
import { t } from '../lib/strings';
import { Button } from '../ui/button';

function ReviewButton({ game }: { game: GameRecord }) {
  return (
    <Button icon="chart" href={`#/review/${game.id}`}>
      {t('games.review')}
    </Button>
  );
}

const areas = ['review', 'records', 'reasons'];
const screen = (name: 'SavedGame' | 'OpenedRecord' | 'SharedGame') => async () => ({
  default: (await import('./sources'))[name],
});

export default {
  routes: [
    { path: '/review/:id', load: screen('SavedGame'), areas },
    { path: '/record/:id', load: screen('OpenedRecord'), areas },
    { path: '/record/:id/:game', load: screen('OpenedRecord'), areas },
    { path: '/shared/:link', load: screen('SharedGame'), areas },
  ],
  resultActions: [ReviewButton],
  areas: ['games'],
} satisfies Feature;
