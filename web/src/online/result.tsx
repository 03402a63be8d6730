// The end of an online game, and the way to a rematch.
import { useEffect, useRef } from 'preact/hooks';
import { navigate } from '../app/router';
import { type Outcome, opponentOf } from '../core/types';
import { ResultPanel } from '../game/result-panel';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Button } from '../ui/button';
import { SayButton } from './phrases';
import { isSending, movedTooLate } from './session';
import type { Table } from './table';

/** Why a game has ended that neither player ended. */
function causeOf(table: Table): string | undefined {
  const { result, adjudicated } = table.state;
  if (adjudicated) return t('online.ended.adjudicated');
  if (result?.reason !== 'time' || !result.winner) return undefined;
  if (movedTooLate(table)) return t('online.ended.late');
  const loser = opponentOf(result.winner);
  return t(`online.ended.${loser === table.you ? 'you' : loser}`);
}

function rematchNote({ state: { rematchAskedBy }, you, declined }: Table): string | undefined {
  if (!you) return undefined;
  if (rematchAskedBy)
    return rematchAskedBy === you ? t('online.rematch.waiting') : t('online.rematch.asked');
  return declined === you ? t('online.rematch.declined') : undefined;
}

function RematchButtons({ table }: { table: Table }) {
  const { state, you, act } = table;
  const send = (answer: 'ask' | 'accept' | 'decline') => ({
    disabled: isSending(table, 'ask-rematch', 'accept-rematch', 'decline-rematch'),
    onClick: () => act({ type: `${answer}-rematch` }),
  });
  if (state.rematch)
    return (
      <Button kind="primary" href={`#/online/${state.rematch}`}>
        {t('online.rematch.open')}
      </Button>
    );
  if (state.room)
    return (
      <Button kind="primary" href={`#/room/${state.room}`}>
        {t('online.toRoom')}
      </Button>
    );
  if (!you) return null;
  if (state.rematchAskedBy === you)
    return <Button {...send('decline')}>{t('online.withdraw.request')}</Button>;
  if (!state.rematchAskedBy)
    return (
      <Button kind="primary" icon="again" {...send('ask')}>
        {t('online.rematch')}
      </Button>
    );
  return (
    <>
      <Button {...send('decline')}>{t('online.decline')}</Button>
      <Button kind="primary" {...send('accept')}>
        {t('game.accept')}
      </Button>
    </>
  );
}

export function Result({ table, outcome }: { table: Table; outcome: Outcome }) {
  const { state, game, position, you } = table;
  const note = rematchNote(table) ?? causeOf(table);
  useEffect(() => {
    if (note) announce(note);
  }, [note]);
  // Whoever opens an old game is left to look at it.
  const knownRematch = useRef(state.rematch);
  useEffect(() => {
    if (you && state.rematch !== knownRematch.current)
      navigate(`/online/${state.rematch}`, { replace: true });
  }, [state.rematch]);

  const asked = you && state.rematchAskedBy && state.rematchAskedBy !== you;
  return (
    <ResultPanel
      game={game}
      position={position}
      outcome={outcome}
      note={note && <p class="online-note">{note}</p>}
    >
      <RematchButtons table={table} />
      {you && !asked && <SayButton session={table} small />}
    </ResultPanel>
  );
}
