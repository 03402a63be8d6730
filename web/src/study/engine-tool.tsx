// The engine's choices on the board, each with its cost, refined for as long as they are looked at.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Mark } from '../board/scene';
import type { Appraisal, PricedMove } from '../core/boundary/study';
import { core } from '../core/core';
import { runJob } from '../core/engine';
import type { Point } from '../core/types';
import { Notice } from '../game/notice';
import { moveName } from '../game/words';
import { formatNumber, t } from '../lib/strings';
import { layered, lineMarks, recordedMarks, TONES } from '../review/scene';
import { sentenceText } from '../review/words';
import { IconButton } from '../ui/button';
import type { appraise } from './jobs';
import type { Tool } from './tool';
import type { Study } from './use-study';

/** The end of a line is little more than a guess. */
const LONGEST_LINE_SHOWN = 10;

function useAppraisal({ handle, node, place, sgf }: Study, wanted: boolean): Appraisal | undefined {
  const position = useMemo(
    () => (wanted ? core.studyPosition(handle) : undefined),
    [wanted, place, sgf],
  );
  const key = JSON.stringify(position);
  const [heard, setHeard] = useState<{ key: string; appraisal: Appraisal }>();
  useLayoutEffect(() => {
    if (!position) return undefined;
    const tried = node.children.flatMap(({ move }) => move?.point ?? []);
    const hear = (appraisal: Appraisal) => setHeard({ key, appraisal });
    return runJob<typeof appraise>(
      'study.appraise',
      { position, size: node.position.size, tried },
      { onProgress: hear, onResult: hear },
    );
  }, [key]);
  return heard?.key === key ? heard?.appraisal : undefined;
}

const costText = ({ cost }: PricedMove) => (cost > 0 ? formatNumber(-cost) : '0');

function choiceMark(move: PricedMove): Mark {
  const { point, cost, grade } = move;
  const text = cost >= 10 ? formatNumber(-Math.round(cost)) : costText(move);
  const description = grade === 'best' ? t('review.grade.best') : t('review.lost', { count: cost });
  return {
    point,
    kind: 'badge',
    tone: TONES[grade],
    text: grade === 'best' ? '★' : text,
    description,
  };
}

export function useEngineTool(study: Study, active: boolean): Tool {
  const { node, obstacle, play } = study;
  const appraisal = useAppraisal(study, active && !obstacle);
  const [aimed, setAimed] = useState<Point | null>(null);
  const [territory, setTerritory] = useState(false);
  const board = { ghost: node.toMove, onPoint: (point: Point) => play([point]), onAim: setAimed };
  if (obstacle) return { board, panel: <Notice text={t(`study.obstacle.${obstacle}`)} /> };
  if (!appraisal) return { board, panel: <Notice text={t('play.thinking')} waitsForEngine /> };

  const { moves, lead, ownership, progress } = appraisal;
  const line = moves.find(({ point }) => point === aimed)?.line.slice(0, LONGEST_LINE_SHOWN);
  const marks = line
    ? layered(lineMarks(line, node.toMove))
    : layered(moves.map(choiceMark), recordedMarks(node));
  const aim = (point: Point | null) => () => setAimed(point);
  return {
    board: { ...board, marks, territory: territory && !line ? ownership : undefined },
    panel: (
      <>
        <div class="study-lead">
          <strong>{sentenceText(lead)}</strong>
          <progress aria-label={t('study.engine.progress')} value={progress} />
          <IconButton
            icon="territory"
            label={t('review.territory')}
            pressed={territory}
            onClick={() => setTerritory(!territory)}
          />
        </div>
        <div class="study-chips study-choices">
          {moves.map((move) => (
            <button
              key={move.point}
              type="button"
              class={`button button-chip grade-${move.grade}`}
              onMouseEnter={aim(move.point)}
              onMouseLeave={aim(null)}
              onFocus={aim(move.point)}
              onBlur={aim(null)}
              onClick={() => {
                setAimed(null);
                play([move.point]);
              }}
            >
              {moveName(move.point, node.position)}{' '}
              <span class="review-loss">{costText(move)}</span>
            </button>
          ))}
        </div>
        <small>{t('study.engine.hint')}</small>
      </>
    ),
  };
}
