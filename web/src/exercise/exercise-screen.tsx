// The screen of a lesson's step or a puzzle: the board, what the teacher says, and the way on.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Board } from '../board/board';
import { pointName } from '../board/geometry';
import type { Scene } from '../board/scene';
import { engineState, startEngine } from '../core/engine';
import { refusalOf } from '../core/rules';
import { PASS, type Point, type Position } from '../core/types';
import { PlayLayout } from '../game/layout';
import { useNarration } from '../game/narration';
import { EngineNotice, usePanelFocus } from '../game/notice';
import { refusalText } from '../game/words';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Button, ButtonRow } from '../ui/button';
import { Icon } from '../ui/icon';
import type { TopBarProps } from '../ui/page';
import { marksOf } from './marks';
import type { Exercise } from './use-exercise';
import './exercise.css';

/** After this many wrong tries help is urged. */
const STUCK_AFTER = 2;

const EXCLAMATION = { path: 'M12 5.5v8M12 18.5h.01' };

interface ExerciseScreenProps extends TopBarProps {
  exercise: Exercise;
  /** Changes with the task. */
  name: string;
  scene: Partial<Scene>;
  /** Above the board. */
  progress: ComponentChildren;
  instruction: string;
  /** About the last try. */
  remark?: string;
  /** Under the remark that ends a try. */
  details?: ComponentChildren;
  /** What a learner who is stuck may ask for: one move's place, or the whole answer. */
  help: 'hint' | 'answer';
  /** Whether tries are judged in the worker, which may not be ready. */
  needsEngine?: boolean;
  /** Buttons beside that one. */
  actions?: ComponentChildren;
  /** The buttons that lead on. */
  onward: ComponentChildren;
}

function Narration({ position }: { position: Position }) {
  useNarration(position);
  return null;
}

/** Another `occasion` makes the same words due again. */
function useAnnouncement(text: string | undefined, occasion: unknown): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text, occasion]);
}

/** The small line under the instruction, and whether it reports a miss. */
function asideOf({ exercise, remark }: ExerciseScreenProps): [string | undefined, boolean] {
  const { hint, last, playing, stage, position, game } = exercise;
  const isShown = stage === 'failed' || (last?.result === 'solved' && last.line.length > 2);
  if (playing) return [isShown || exercise.revealed ? t('exercise.watch') : undefined, false];
  if (hint === PASS) return [t('exercise.hint.pass'), false];
  if (hint !== undefined)
    return [t('exercise.hint.point', { point: pointName(hint, position.size) }), false];
  const refusal = last?.result === 'refused' && refusalOf(game, last.point);
  return refusal ? [refusalText(refusal), true] : [remark, last?.result === 'wrong'];
}

function Instruction(props: ExerciseScreenProps & { preview: Point | null }) {
  const { instruction, exercise, preview, name } = props;
  const [aside, missed] = asideOf(props);
  useAnnouncement(instruction, name);
  useAnnouncement(aside, exercise.last);
  const tapAgain =
    preview !== null && t('game.tapAgain', { point: pointName(preview, exercise.position.size) });
  return (
    <div class="teacher">
      <p>{instruction}</p>
      <p class={missed && !tapAgain ? 'teacher-aside teacher-miss' : 'teacher-aside'}>
        {tapAgain || aside}
      </p>
    </div>
  );
}

function Verdict({ exercise, remark, details }: ExerciseScreenProps) {
  const solved = exercise.stage === 'solved';
  useAnnouncement(remark, exercise.last);
  return (
    <div class={`teacher teacher-${exercise.stage}`}>
      {!details && (
        <span class="teacher-sign">
          <Icon icon={exercise.revealed ? 'bulb' : solved ? 'check' : EXCLAMATION} />
        </span>
      )}
      <p>{remark}</p>
      {details}
    </div>
  );
}

/** Buttons that replace the usual ones take the focus, and hand it back to the board. */
function Buttons({ takeFocus, children }: { takeFocus: boolean; children: ComponentChildren }) {
  const row = usePanelFocus(false);
  useEffect(() => {
    if (takeFocus) row.current?.querySelector<HTMLElement>('.button-primary')?.focus();
  }, [takeFocus, row]);
  return (
    <div ref={row}>
      <ButtonRow>{children}</ButtonRow>
    </div>
  );
}

function Controls({ exercise, name, help, actions, onward }: ExerciseScreenProps) {
  const { task, stage, playing, misses } = exercise;
  if (task.manner === 'read' || stage === 'solved')
    return (
      <Buttons key={`${name} onward`} takeFocus={stage === 'solved'}>
        {onward}
      </Buttons>
    );
  const stuck = stage === 'open' && misses >= STUCK_AFTER && exercise.hint === undefined;
  return (
    <Buttons key={`${name} ${stage}`} takeFocus={stage === 'failed'}>
      <Button
        icon="bulb"
        kind={stuck ? 'primary' : 'plain'}
        disabled={playing && stage === 'open'}
        onClick={help === 'hint' ? exercise.showHint : exercise.reveal}
      >
        {t(`exercise.${help}`)}
      </Button>
      {stage === 'failed' ? (
        <Button kind="primary" icon="undo" onClick={exercise.retry}>
          {t('exercise.retry')}
        </Button>
      ) : (
        actions
      )}
    </Buttons>
  );
}

export function ExerciseScreen(props: ExerciseScreenProps) {
  const { exercise, name, scene, progress, title, subtitle, back, tools, needsEngine } = props;
  const engine = useObserved(engineState);
  useEffect(() => {
    if (needsEngine) startEngine();
  }, [needsEngine]);
  const { position, stage, playing } = exercise;
  const { manner } = exercise.task;
  const [preview, setPreview] = useState<Point | null>(null);
  const waiting = stage === 'open' && !playing && manner !== 'read';
  // A tap on a refuted move means "let me try again".
  const otherwise = stage === 'failed' && !playing ? exercise.retry : undefined;
  return (
    <PlayLayout
      title={title}
      subtitle={subtitle}
      back={back}
      tools={tools}
      players={progress}
      board={
        <Board
          size={position.size}
          stones={position.stones}
          lastMove={exercise.sequence.length > 0 ? null : position.lastMove}
          {...scene}
          marks={[...(scene.marks ?? []), ...marksOf(exercise)]}
          ghost={waiting && manner === 'play' ? position.toMove : null}
          onPoint={waiting ? exercise.attempt : otherwise}
          onPreview={setPreview}
        />
      }
    >
      <Narration key={name} position={position} />
      {needsEngine && exercise.thinking && engine.kind !== 'ready' ? (
        <EngineNotice state={engine} />
      ) : stage === 'open' || playing ? (
        <Instruction {...props} preview={preview} />
      ) : (
        <Verdict {...props} />
      )}
      <Controls {...props} />
    </PlayLayout>
  );
}
