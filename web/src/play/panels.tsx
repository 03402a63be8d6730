// Parts of the game's panel: what is going on, the computer's offer to resign, and the result.
import { type Outcome, opponentOf } from '../core/types';
import { isJustResumed } from '../game/agreement';
import { type NoticeProps, Prompt } from '../game/notice';
import { ResultPanel } from '../game/result-panel';
import { passText, turnText } from '../game/words';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { LadderMeter, useLadderText } from './ladder-meter';
import { movesLadder, type Table } from './table';
import { playAgain } from './tools';

/** What stays on show because the game may be about to end. */
export function lastingNotice({ game, position, yourTurn }: Table): NoticeProps | undefined {
  const waitsForEngine = !yourTurn;
  if (position.passes > 0)
    return { text: passText(position, game.you), tone: 'warn', waitsForEngine };
  if (isJustResumed(game, position))
    return { text: t('game.resumed'), tone: 'info', waitsForEngine };
  return undefined;
}

export function turnNotice({ game, position, yourTurn }: Table): NoticeProps {
  if (!yourTurn) return { text: t('play.thinking'), waitsForEngine: true };
  const turn = turnText(position, game.you);
  const isTakenUp = game.start && !game.rules.firstCapture;
  if (position.moveCount > 1 || isTakenUp) return { text: turn };
  return {
    text: `${turn}. ${game.rules.firstCapture ? t('play.first.capture') : t('play.first')}`,
  };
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
  const note = movesLadder(game) && <LadderNote />;
  return (
    <ResultPanel game={game} position={position} outcome={outcome} note={note}>
      <Button kind="primary" icon="again" onClick={() => playAgain(game)}>
        {t('game.playAgain')}
      </Button>
    </ResultPanel>
  );
}
