// Parts of the game's panel: what is going on, the computer's offer to resign, and the result.
import { isCaptureGo } from '../core/rules';
import { type Outcome, opponentOf } from '../core/types';
import { isJustResumed } from '../game/agreement';
import { type NoticeProps, Prompt } from '../game/notice';
import { ResultPanel } from '../game/result-panel';
import { passText, turnText } from '../game/words';
import { t } from '../lib/strings';
import { RatingResult } from '../rating/result';
import { Button } from '../ui/button';
import type { Table } from './table';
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
  const isTakenUp = game.start && !isCaptureGo(game.rules);
  if (position.moveCount > 1 || isTakenUp) return { text: turn };
  return {
    text: `${turn}. ${isCaptureGo(game.rules) ? t('play.first.capture') : t('play.first')}`,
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

function ComputerResigned({ table: { change } }: { table: Table }) {
  return (
    <div class="resigned-note">
      <small>{t('play.resigned')}</small>
      <Button kind="chip" onClick={() => change({ forfeit: undefined })}>
        {t('play.playToCount')}
      </Button>
    </div>
  );
}

export function Result({ table, outcome }: { table: Table; outcome: Outcome }) {
  const { game, position } = table;
  const mayPlayOn = game.computerResigned && game.forfeit && outcome.winner === game.you;
  const note = (
    <>
      {mayPlayOn && <ComputerResigned table={table} />}
      <RatingResult game={game} />
    </>
  );
  return (
    <ResultPanel game={game} position={position} outcome={outcome} note={note}>
      <Button kind="primary" icon="again" onClick={() => playAgain(game)}>
        {t('game.playAgain')}
      </Button>
    </ResultPanel>
  );
}
