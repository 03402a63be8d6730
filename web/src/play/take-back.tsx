// After a costly move the coach says what is wrong, and offers to show it or to take it back. It
// also praises a fine one.
import { useMemo, useRef } from 'preact/hooks';
import { pointName } from '../board/geometry';
import type { Mark, Scene } from '../board/scene';
import {
  type CostlyMove,
  type Reason,
  reasonMarks,
  reasonText,
  suggestionMarks,
} from '../coach/advice';
import type { judge } from '../coach/jobs';
import { engineState } from '../core/engine';
import { positionOf } from '../core/rules';
import { PASS, type Point } from '../core/types';
import { useJob } from '../core/use-job';
import { type NoticeProps, Prompt } from '../game/notice';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import type { Overlay } from './overlay';
import type { Table } from './table';
import { useTurnState } from './turn-state';

export interface TakeBack extends Overlay {
  /** The computer must not reply yet. */
  holds: boolean;
  /** For a good move that was hard to find. */
  praise?: NoticeProps;
  /** Plays a person's stone, for the coach to judge. */
  play(point: Point): void;
}

/** The board after the punishment, with its moves numbered and its captures crossed. */
function punishedScene({ play, position }: Table, mistake: CostlyMove): Partial<Scene> {
  const { punishment, better } = mistake;
  const { stones } = positionOf({ ...play, moves: [...play.moves, ...punishment] });
  const marks = stones.flatMap((stone, point): Mark[] => {
    const number = punishment.lastIndexOf(point) + 1;
    if (stone) return number > 0 ? [{ point, kind: 'label', text: String(number) }] : [];
    const captured = position.stones[point] || number > 0;
    return captured && point !== better.move ? [{ point, kind: 'cross', tone: 'bad' }] : [];
  });
  const suggested = suggestionMarks(better.move).slice(0, stones[better.move] ? 1 : undefined);
  return { stones, marks: [...marks, ...suggested] };
}

function punishmentText({ position: { size, toMove } }: Table, mistake: CostlyMove): string {
  const { punishment, better } = mistake;
  const line = punishment.map((point) => pointName(point, size)).join(', ');
  const instead = better.move === PASS ? t('game.pass') : pointName(better.move, size);
  return `${t(`coach.punishment.${toMove}`, { line })} ${t('coach.better', { point: instead })}`;
}

/** A loss that has no name is explained by the opponent's reply. */
function explainFault({ position: { size, toMove } }: Table, { fault, punishment }: CostlyMove) {
  const reply = fault.code === 'loses' ? punishment[0] : undefined;
  const marks = reasonMarks(fault, 'bad');
  if (reply === undefined) return { text: reasonText(fault), scene: { marks } };
  const description = t('coach.point.reply');
  const answer = t(`coach.reply.${toMove}`, { at: pointName(reply, size) });
  marks.push(
    { point: reply, kind: 'stone', colour: toMove, description },
    { point: reply, kind: 'ring', tone: 'bad' },
  );
  return { text: `${reasonText(fault)} ${answer}`, scene: { marks } };
}

interface Praise {
  number: number;
  reason: Reason;
}

/** It stays up over the reply, until the player moves again. */
function praiseNotice(praise: Praise | undefined, moveCount: number): NoticeProps | undefined {
  if (!praise || moveCount > praise.number + 1) return undefined;
  return { text: `${t('coach.praise')} ${reasonText(praise.reason)}`, tone: 'info' };
}

export function useTakeBack(table: Table, enabled: boolean): TakeBack {
  const { game, play, position } = table;
  const [showing, setShowing] = useTurnState<true>(table);
  const due = enabled && position.phase === 'playing' && game.awaitsCoach === true;
  const praised = useRef<Praise | undefined>(undefined);
  const lastPraised = useMemo(() => praised.current?.number ?? 0, [play]);
  const judgement = useJob<typeof judge>('coach.judge', due ? { game: play, lastPraised } : null);
  const count = play.moves.length;
  if (praised.current && praised.current.number > count) praised.current = undefined;
  if (judgement?.costly === false && judgement.praise)
    praised.current = { number: count, reason: judgement.praise };
  const view = {
    praise: praiseNotice(praised.current, count),
    holds: due && judgement?.costly !== false,
    play(point: Point) {
      // A remark that comes long after its move, when the network arrives, would only confuse.
      table.move(point, enabled && engineState.get().kind === 'ready' ? { awaitsCoach: true } : {});
    },
  };
  if (!judgement?.costly) return view;

  const { text, scene } = showing
    ? { text: punishmentText(table, judgement), scene: punishedScene(table, judgement) }
    : explainFault(table, judgement);
  const prompt = (
    <Prompt key="take-back" text={text} tone="warn" takeFocus>
      <Button kind="primary" onClick={table.undo}>
        {t('coach.takeBack')}
      </Button>
      {judgement.punishment.length > 0 && (
        <Button pressed={showing === true} onClick={() => setShowing(showing ? null : true)}>
          {t('coach.show')}
        </Button>
      )}
      <Button onClick={() => table.change({ awaitsCoach: undefined })}>{t('coach.keep')}</Button>
    </Prompt>
  );
  return { ...view, prompt, scene };
}
