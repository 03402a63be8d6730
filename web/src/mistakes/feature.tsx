// Learning from one's own mistakes.
import type { Feature } from '../app/features';
import { type GameRecord, useGames } from '../game/record';
import { lazy } from '../lib/lazy';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { hasOwnMoves, notebook } from './notebook';

const Note = lazy(() => import('./result-note'), ['mistakes']);
const ResultNote = ({ game }: { game: GameRecord }) =>
  hasOwnMoves(game) ? <Note game={game} /> : null;

function MistakesEntry() {
  const [games] = useGames();
  if (useObserved(notebook).games.length === 0 && !games.some(hasOwnMoves)) return null;
  return (
    <Entry
      icon="undo"
      href="#/mistakes"
      title={t('mistakes-home.title')}
      detail={t('mistakes-home.detail')}
    />
  );
}

const mending = {
  load: () => import('./puzzle-screen'),
  areas: ['mistakes', 'puzzles', 'exercise', 'reasons'],
};

export default {
  routes: [
    { path: '/mistakes', load: () => import('./screen'), areas: ['mistakes'] },
    { path: '/mistake/:id', ...mending },
    { path: '/mistake/:id/:run', ...mending },
  ],
  homeEntries: [{ section: 'learn', order: 25, Component: MistakesEntry }],
  resultNotes: [ResultNote],
  backup: [() => import('./backup')],
  areas: ['mistakes-home'],
} satisfies Feature;
