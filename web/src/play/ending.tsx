// An ending that explains itself: says when the game is settled, and what a pass would give up.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { pointName } from '../board/geometry';
import type { Mark } from '../board/scene';
import { engineState } from '../core/engine';
import { isCaptureGo, mayBeNearEnd } from '../core/rules';
import { PASS, type Point } from '../core/types';
import { useJob } from '../core/use-job';
import { isJustResumed } from '../game/agreement';
import { type NoticeProps, Prompt } from '../game/notice';
import { passText } from '../game/words';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import type { Ending, readEnding } from './jobs';
import type { Overlay } from './overlay';
import type { Table } from './table';
import { useTurnState } from './turn-state';

export interface EndingView extends Overlay {
  /** Known to be so: the player has nothing left to do but pass. */
  passIsSafe: boolean;
  /** The computer is playing the game out on the player's behalf. */
  finishing: boolean;
  pass(): void;
}

function marksOf(dead: Point[], open: Point[]): Mark[] {
  const mark = (points: Point[], look: Omit<Mark, 'point'>) =>
    points.map((point) => ({ ...look, point }));
  return [
    ...mark(dead, { kind: 'cross', tone: 'bad', description: t('game.point.dead') }),
    ...mark(open, { kind: 'dot', tone: 'warn', description: t('play.point.open') }),
  ];
}

function warningMarks({ toCapture, open, urgent }: Ending): Mark[] {
  if (urgent === null) return marksOf(toCapture, open);
  return [...marksOf(toCapture, [urgent]), { point: urgent, kind: 'ring', tone: 'warn' }];
}

function warning({ position: { size } }: Table, reading: Ending): string {
  const { toCapture, open, urgent, cost, costsGame } = reading;
  const price = costsGame ? 'play.pass.costsGame' : 'play.pass.costs';
  return [
    toCapture.length > 0 && t('play.pass.dead', { count: toCapture.length }),
    urgent === null
      ? open.length > 0 && t('play.pass.open', { count: open.length })
      : t('play.pass.urgent', { at: pointName(urgent, size) }),
    cost > 0 && t(price, { count: cost }),
  ]
    .filter(Boolean)
    .join(' ');
}

function settledNotice(table: Table, reading: Ending): NoticeProps {
  const { position, game } = table;
  if (!reading.passIsSafe) {
    const passed = position.passes > 0 ? `${passText(position, game.you)} ` : '';
    return { text: passed + t('play.settled.capture'), tone: 'info' };
  }
  const text = position.passes > 0 ? t('play.settled.last') : t('play.settled');
  return { text, tone: 'info' };
}

export function useEnding(table: Table): EndingView {
  const { game, play, position, yourTurn } = table;
  const [passing, setPassing] = useTurnState<true>(table);
  const [askedToFinish, setFinishing] = useState(false);
  const engine = useObserved(engineState);
  const finishing = askedToFinish && position.phase === 'playing';
  const late = useMemo(() => mayBeNearEnd(play), [play]);
  const reads = yourTurn && !finishing && !isCaptureGo(game.rules) && (late || passing);
  const reading = useJob<typeof readEnding>('play.readEnding', reads ? play : null);
  const cleared = passing && (isCaptureGo(game.rules) || reading?.passIsSafe);

  useLayoutEffect(() => {
    if (cleared) table.move(PASS);
  }, [cleared]);
  useLayoutEffect(() => setFinishing(finishing), [finishing]);

  const view = {
    passIsSafe: reading?.passIsSafe === true,
    finishing,
    pass: () => setPassing(true),
  };
  if (finishing) {
    const prompt = (
      <Prompt key="finishing" text={t('play.finishing')} takeFocus>
        <Button onClick={() => setFinishing(false)}>{t('play.stop')}</Button>
      </Prompt>
    );
    return { ...view, prompt };
  }
  if (passing && !cleared && yourTurn && (reading || engine.kind !== 'ready')) {
    const finish = () => {
      setPassing(null);
      setFinishing(true);
      if (reading?.isEarlyToHandOver) table.change({ handedOver: true });
    };
    const text = reading ? warning(table, reading) : t('play.pass.unchecked');
    const prompt = (
      <Prompt key="pass" text={text} tone="warn" takeFocus>
        <Button kind="primary" onClick={() => setPassing(null)}>
          {t('game.playOn')}
        </Button>
        {reading && (
          <Button onClick={finish}>{t(game.you ? 'play.finish' : 'play.finishBoth')}</Button>
        )}
        <Button onClick={() => table.move(PASS)}>{t('play.passAnyway')}</Button>
      </Prompt>
    );
    const marks = reading ? warningMarks(reading) : [];
    return { ...view, prompt, scene: { marks } };
  }
  if (passing) return { ...view, notice: { text: t('play.pass.checking') } };
  if (!reading?.settled && !reading?.passIsSafe) return view;
  const marks = marksOf(reading.toCapture, []);
  return {
    ...view,
    notice: isJustResumed(game, position) ? undefined : settledNotice(table, reading),
    scene: marks.length > 0 ? { marks } : undefined,
  };
}
