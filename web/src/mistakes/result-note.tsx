// Under a game's result: the way to its costliest moves, once they are found.
import type { GameRecord } from '../game/record';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { isMended, notebook, slipsOfGame } from './notebook';
import { useSearch } from './use-search';
import './mistakes.css';

export default function ResultNote({ game }: { game: GameRecord }) {
  const share = useSearch([game]);
  const open = slipsOfGame(notebook.get(), game.id).filter((puzzle) => !isMended(puzzle));
  return (
    <div class="mistakes-note">
      {share !== undefined && <small>{t('mistakes.searching')}</small>}
      {open[0] && (
        <Button kind="chip" icon="target" href={`#/mistake/${open[0].id}`}>
          {t('mistakes.found', { count: open.length })}
        </Button>
      )}
    </div>
  );
}
