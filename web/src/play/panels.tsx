// Parts of the game's panel: what is going on, the computer's offer to resign, and the result.
import { engineState } from '../core/engine';
import { type Outcome, opponentOf } from '../core/types';
import { EngineNotice, Notice, Prompt } from '../game/notice';
import { ResultPanel } from '../game/result-panel';
import { passText, turnText } from '../game/words';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { LadderMeter, useLadderText } from './ladder-meter';
import type { Table } from './table';
import { playAgain } from './tools';

/** The notice for when nothing more pressing is to be said. */
export function Status({ table: { game, position, yourTurn } }: { table: Table }) {
  const engine = useObserved(engineState);
  if (!yourTurn && engine.kind !== 'ready') return <EngineNotice state={engine} />;
  if (position.passes > 0) return <Notice text={passText(position, game.you)} tone="warn" />;
  if (game.resumedAt !== undefined && position.moveCount <= game.resumedAt + 1)
    return <Notice text={t('game.resumed')} tone="info" />;
  if (!yourTurn) return <Notice text={t('play.thinking')} />;
  const turn = turnText(position, game.you);
  if (position.moveCount > 1) return <Notice text={turn} />;
  const advice = game.rules.firstCapture ? t('play.first.capture') : t('play.first');
  return <Notice text={`${turn}. ${advice}`} />;
}

export function ResignOffer({ table: { game, change } }: { table: Table }) {
  const loser = opponentOf(game.you ?? 'black');
  return (
    <Prompt text={t('play.offer')}>
      <Button onClick={() => change({ resignOffer: 'declined' })}>{t('game.playOn')}</Button>
      <Button kind="primary" onClick={() => change({ forfeit: { loser, reason: 'resignation' } })}>
        {t('play.offer.accept')}
      </Button>
    </Prompt>
  );
}

function LadderNote() {
  return (
    <small class="ladder-note">
      {useLadderText()} <LadderMeter />
    </small>
  );
}

export function Result({ table: { game, position }, outcome }: { table: Table; outcome: Outcome }) {
  const note = game.opponent === 'adaptive' && <LadderNote />;
  return (
    <ResultPanel game={game} position={position} outcome={outcome} note={note}>
      <Button kind="primary" icon="again" onClick={() => playAgain(game)}>
        {t('game.playAgain')}
      </Button>
    </ResultPanel>
  );
}
