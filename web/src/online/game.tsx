// An online game at the board, for its players and its watchers.
import { useEffect, useState } from 'preact/hooks';
import { Board } from '../board/board';
import { pointName } from '../board/geometry';
import type { Mark } from '../board/scene';
import { startEngine } from '../core/engine';
import { refusalOf } from '../core/rules';
import type { Point, Refusal } from '../core/types';
import { decidingCapture } from '../game/captured';
import { PlayLayout } from '../game/layout';
import { useMoveList } from '../game/move-list';
import { useNarration } from '../game/narration';
import { Notice, type NoticeProps, Prompt } from '../game/notice';
import { Confetti, sceneOf } from '../game/result-panel';
import { refusalText, rulesSummary } from '../game/words';
import { playSound } from '../lib/sound';
import { t } from '../lib/strings';
import { StudyButton } from '../study/button';
import { announce } from '../ui/announcer';
import { Button } from '../ui/button';
import { Marking, remarkedRings, toggleDead, useReading } from './marking';
import { dismissBounce } from './outbox';
import { Players } from './players';
import { Playing } from './playing';
import type { Refused } from './protocol';
import { outcomeOf } from './record';
import { Result } from './result';
import { movedTooLate, type Session } from './session';
import { LinksButton } from './share';
import { awaitsAnswer } from './standing';
import { type Table, useTable } from './table';
import { Reconnecting } from './trouble';
import { refusedText } from './words';
import './game.css';

function tabTitleOf({ state, you, yourTurn }: Table): string | undefined {
  if (yourTurn) return `● ${t('game.turn.you')}`;
  const marks = state.phase === 'marking' && you && !state.marking?.accepted.includes(you);
  return marks || (you && awaitsAnswer(state, you)) ? `● ${t('online-home.answer')}` : undefined;
}

/** Marks the stone that the server does not have yet. */
function unconfirmedMarks({ unconfirmed: point }: Table): Mark[] | undefined {
  if (point === undefined) return undefined;
  return [{ point, kind: 'ring', tone: 'warn', description: t('online.unsent') }];
}

export function GameScreen({ session, trouble }: { session: Session; trouble?: string }) {
  const table = useTable(session);
  const { state, game, position, you, yourTurn } = table;
  const [illegal, setIllegal] = useState<{ moves: string; refusal: Refusal } | null>(null);
  const [preview, setPreview] = useState<Point | null>(null);
  const reading = useReading(table);
  useNarration(position, you);
  const moves = useMoveList(game, position);
  // The network serves only to propose dead stones, so other games do not fetch it.
  useEffect(() => {
    if (you && position.marksDead) startEngine();
  }, [you, position.marksDead]);
  useEffect(() => {
    if (trouble && state.phase !== 'playing') announce(trouble);
  }, [trouble]);

  function play(point: Point): void {
    const refusal = refusalOf(game, point);
    setIllegal(refusal ? { moves: game.moves.join(), refusal } : null);
    if (refusal) playSound('refused');
    else table.move(point);
  }

  function refusalNote(refusal: Refused): string {
    const why = refusedText(refusal);
    return table.moveRefused ? `${why} ${t('online.unplayed')}` : why;
  }

  function urgentNotice(): NoticeProps | undefined {
    if (preview === null && illegal?.moves === game.moves.join())
      return { text: refusalText(illegal.refusal), tone: 'bad' };
    if (preview === null && table.refusal) return { text: refusalNote(table.refusal), tone: 'bad' };
    if (!trouble) return undefined;
    if (table.unsent.length > 0) return { text: `${trouble} ${t('online.saved')}`, tone: 'warn' };
    const clocks = state.clocks?.running ? ` ${t('online.clock.outage')}` : '';
    return { text: trouble + clocks, tone: 'warn' };
  }

  function panel() {
    const outcome = outcomeOf(state);
    if (state.phase === 'playing') {
      const point = preview !== null && pointName(preview, position.size);
      const again = point ? { text: t('game.tapAgain', { point }) } : undefined;
      return <Playing table={table} urgent={urgentNotice() ?? moves.notice} preview={again} />;
    }
    if (table.refusal && !movedTooLate(table))
      return (
        <Prompt text={refusalNote(table.refusal)} tone="bad" takeFocus>
          <Button onClick={() => dismissBounce(state.game)}>{t('common.close')}</Button>
        </Prompt>
      );
    if (trouble && table.unsent.length > 0) return <Notice text={trouble} tone="warn" />;
    return outcome ? (
      <Result table={table} outcome={outcome} />
    ) : (
      <Marking table={table} reading={reading} />
    );
  }

  // The engine is not put before a player while their game goes on.
  const mayStudy = !you || game.outcome !== null;
  const marks = you && state.phase === 'marking';
  return (
    <PlayLayout
      title={you ? t('game.opponent.online') : t('online.watching')}
      tabTitle={tabTitleOf(table)}
      subtitle={rulesSummary(game.rules)}
      tools={
        <>
          {mayStudy && <StudyButton opening={() => ({ game })} />}
          {trouble ? <Reconnecting /> : <LinksButton game={state.game} seat={table.seat} />}
        </>
      }
      moves={moves.list}
      players={<Players table={table} />}
      board={
        <>
          <Board
            {...sceneOf(position)}
            marks={
              (trouble && unconfirmedMarks(table)) ||
              remarkedRings(reading) ||
              decidingCapture(game, position)
            }
            ghost={yourTurn ? you : null}
            onPoint={yourTurn ? play : marks ? (stone) => toggleDead(table, stone) : undefined}
            onPreview={setPreview}
            {...moves.board}
          />
          <Confetti game={game} />
        </>
      }
    >
      {panel()}
    </PlayLayout>
  );
}
