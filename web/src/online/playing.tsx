// The panel while stones are being played: what is going on, the buttons, and their questions.
import { useState } from 'preact/hooks';
import { core } from '../core/core';
import { isCaptureGo } from '../core/rules';
import { type Colour, type Game, opponentOf, PASS } from '../core/types';
import { agreesDead, isJustResumed } from '../game/agreement';
import { Notice, type NoticeProps, Prompt } from '../game/notice';
import { passText, turnText } from '../game/words';
import { t } from '../lib/strings';
import { Button, ButtonRow } from '../ui/button';
import { SayButton } from './phrases';
import { useAway } from './players';
import { ResignButton } from './resign';
import { isSending } from './session';
import type { Table } from './table';

interface SeatedProps {
  table: Table;
  you: Colour;
}

/** What stays on show because the game may be about to end, or did not. */
function lastingNotice({ game, position, you, declined }: Table): NoticeProps | undefined {
  if (you && declined === you) return { text: t('online.undo.declined'), tone: 'info' };
  if (position.passes > 0) return { text: passText(position, you), tone: 'warn' };
  if (isJustResumed(game, position)) return { text: t('game.resumed'), tone: 'info' };
  return undefined;
}

function turnNotice(table: Table, opponentAway: boolean): NoticeProps {
  const { position, you, state, yourTurn } = table;
  const turn = turnText(position, you);
  if (!you) return { text: `${t('online.watching.text')} ${turn}.` };
  if (isSending(table, 'move', 'resign')) return { text: t('online.sending') };
  if (opponentAway && !yourTurn)
    return { text: state.clocks?.running ? t('online.away.clock') : t('online.away.text') };
  const text = yourTurn ? turn : t('online.theirTurn');
  if (position.moveCount > 1) return { text };
  const starts = t(
    typeof state.beginWithin === 'number' ? 'online.clock.begin' : 'online.clock.starts',
  );
  const clocks = state.clocks && !state.clocks.running ? ` ${starts}` : '';
  return { text: `${t(`online.youPlay.${you}`)} ${text}.${clocks}`, tone: 'info' };
}

/** The rule, and no word about this position. */
function passReminder({ game, position }: Table): string {
  const { rules } = game;
  if (agreesDead(game) && !isCaptureGo(rules)) return t('online.pass.marking');
  const ending = position.passes > 0 ? t('online.pass.last') : t('online.pass.first');
  return isCaptureGo(rules) ? ending : `${ending} ${t('online.pass.rule')}`;
}

function UndoRequest({ table, you }: SeatedProps) {
  const answer = (type: 'accept-undo' | 'decline-undo') => ({
    disabled: isSending(table, 'accept-undo', 'decline-undo'),
    onClick: () => table.act({ type }),
  });
  return table.state.undoAskedBy === you ? (
    <Prompt key="mine" text={t('online.undo.waiting')} takeFocus>
      <Button {...answer('decline-undo')}>{t('online.withdraw.request')}</Button>
    </Prompt>
  ) : (
    <Prompt key="theirs" text={t('online.undo.asked')}>
      <Button {...answer('decline-undo')}>{t('online.decline')}</Button>
      <Button kind="primary" {...answer('accept-undo')}>
        {t('online.undo.allow')}
      </Button>
    </Prompt>
  );
}

function mayAskUndo(game: Game, asker: Colour): boolean {
  using replayed = core.gameOpen(game);
  return core.undoTargetByConsent(replayed, asker) !== undefined;
}

function Tools({ table, you, onPass }: SeatedProps & { onPass: () => void }) {
  const { game, yourTurn, act } = table;
  return (
    <div class="tools">
      <ButtonRow>
        <Button
          kind="tool"
          icon="undo"
          disabled={!mayAskUndo(game, you) || isSending(table, 'ask-undo')}
          onClick={() => act({ type: 'ask-undo' })}
        >
          {t('game.undo')}
        </Button>
        <Button kind="tool" icon="pass" disabled={!yourTurn} onClick={onPass}>
          {t('game.pass')}
        </Button>
        <ResignButton session={table} you={you} />
        <SayButton session={table} />
      </ButtonRow>
    </div>
  );
}

interface PlayingProps {
  table: Table;
  /** Comes before anything else. */
  urgent?: NoticeProps;
  /** Comes before the routine. */
  preview?: NoticeProps;
}

export function Playing({ table, urgent, preview }: PlayingProps) {
  const { you, state, yourTurn } = table;
  const [passingAt, setPassingAt] = useState<string | null>(null);
  const opponentAway = useAway(table, opponentOf(you ?? 'black'));
  const notice = urgent ?? lastingNotice(table) ?? preview ?? turnNotice(table, opponentAway);
  if (!you) return <Notice {...notice} />;
  if (urgent && isSending(table, 'accept-undo', 'decline-undo')) return <Notice {...urgent} />;
  if (state.undoAskedBy) return <UndoRequest table={table} you={you} />;
  if (yourTurn && passingAt === state.moves.join()) {
    const pass = () => {
      setPassingAt(null);
      table.move(PASS);
    };
    return (
      <Prompt text={passReminder(table)} tone="warn" takeFocus>
        <Button onClick={() => setPassingAt(null)}>{t('game.playOn')}</Button>
        <Button kind="primary" onClick={pass}>
          {t('online.pass.confirm')}
        </Button>
      </Prompt>
    );
  }
  return (
    <>
      <Notice {...notice} />
      <Tools table={table} you={you} onPass={() => setPassingAt(state.moves.join())} />
    </>
  );
}
