// The tools that change a study: moves and comments, set-up stones, and marks.
import { useState } from 'preact/hooks';
import { StoneIcon } from '../board/stone';
import type { Pen } from '../core/boundary/study';
import { core } from '../core/core';
import { COLOURS, type Colour, opponentOf, PASS, type Point } from '../core/types';
import { t } from '../lib/strings';
import { BIN } from '../records/icons';
import { branchMarks, layered, recordedMarks } from '../review/scene';
import { Button, IconButton } from '../ui/button';
import type { Tool } from './tool';
import type { Study } from './use-study';

export function movesTool(study: Study): Tool {
  const { node, edit, play } = study;
  const hasNothing = node.parent === undefined && node.children.length === 0;
  return {
    board: {
      ghost: node.toMove,
      onPoint: (point) => play([point]),
      marks: layered(recordedMarks(node), branchMarks(node)),
    },
    panel: (
      <>
        <textarea
          class="text-input study-comment"
          aria-label={t('study.comment')}
          placeholder={t('study.comment')}
          value={node.comment}
          onInput={({ currentTarget: { value } }) =>
            edit((handle) => core.studySetComment(handle, value))
          }
        />
        <div class="study-chips">
          <Button kind="chip" icon="pass" onClick={() => play([PASS])}>
            {t('game.pass')}
          </Button>
          <Button
            kind="chip"
            icon="up"
            disabled={node.origin === node.id}
            onClick={() => edit(core.studyPromote)}
          >
            {t('study.promote')}
          </Button>
          <Button
            kind="chip"
            icon={BIN}
            disabled={hasNothing}
            onClick={() => edit(core.studyDelete)}
          >
            {t('study.delete')}
          </Button>
        </div>
      </>
    ),
  };
}

export function useSetupTool({ node, edit, obstacle }: Study, onPlayOn: () => void): Tool {
  const [brush, setBrush] = useState<Colour | null>('black');
  return {
    board: {
      ghost: brush,
      onPoint: (point) => edit((handle) => core.studySetStone(handle, point, brush)),
    },
    panel: (
      <>
        <p class="study-text">
          {t(obstacle === 'breathless' ? 'study.obstacle.breathless' : 'study.setup.hint')}
        </p>
        <div class="study-chips">
          {[...COLOURS, null].map((colour) => (
            <Button
              key={colour}
              kind="chip"
              pressed={brush === colour}
              onClick={() => setBrush(colour)}
            >
              {colour && <StoneIcon colour={colour} />}{' '}
              {t(colour ? `game.${colour}` : 'study.erase')}
            </Button>
          ))}
        </div>
        <div class="study-chips">
          <Button
            kind="chip"
            icon="again"
            onClick={() => edit((handle) => core.studySetTurn(handle, opponentOf(node.toMove)))}
          >
            {t(`game.turn.${node.toMove}`)}
          </Button>
          <Button kind="chip" icon="forward" disabled={Boolean(obstacle)} onClick={onPlayOn}>
            {t('study.playOn')}
          </Button>
        </div>
      </>
    ),
  };
}

const PENS: Record<Pen, string> = {
  triangle: 'M12 5l8 14H4z',
  square: 'M5 5h14v14H5z',
  ring: 'M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0',
  cross: 'M6 6l12 12M18 6L6 18',
  letter: 'M6 19l6-14 6 14M8.5 14h7',
  number: 'M8.5 8.5L12.5 5v14M8.5 19h8',
  arrow: 'M5 19L19 5M11 5h8v8',
  line: 'M5 19L19 5',
};

export function useMarksTool({ node, edit, place }: Study): Tool {
  const [pen, setPen] = useState<Pen>('triangle');
  const [begun, setBegun] = useState<{ place: number; point: Point }>();
  const joins = pen === 'arrow' || pen === 'line';
  const from = joins && begun?.place === place ? begun.point : undefined;

  function mark(point: Point): void {
    const begins = joins && from === undefined;
    setBegun(begins ? { place, point } : undefined);
    if (!begins) edit((handle) => core.studyMark(handle, pen, from ?? point, point));
  }

  const start = from === undefined ? [] : [{ point: from, kind: 'dot', tone: 'info' } as const];
  return {
    board: { onPoint: mark, marks: layered(start, recordedMarks(node)) },
    panel: (
      <>
        <p class="study-text">{t(joins ? 'study.marks.join' : 'study.marks.hint')}</p>
        <div class="study-pens">
          {(Object.keys(PENS) as Pen[]).map((one) => (
            <IconButton
              key={one}
              icon={{ path: PENS[one] }}
              label={t(`study.pen.${one}`)}
              pressed={pen === one}
              onClick={() => setPen(one)}
            />
          ))}
          <IconButton
            icon={BIN}
            label={t('study.marks.clear')}
            onClick={() => edit(core.studyClearMarks)}
          />
        </div>
      </>
    ),
  };
}
