// "Can this group live?": the verdict on a tapped group, how sure it is, and the lines behind it.
import { useMemo, useState } from 'preact/hooks';
import type { Mark } from '../board/scene';
import type { LifeProspect, LifeVerdict } from '../core/boundary/study';
import { core } from '../core/core';
import type { Colour, Point } from '../core/types';
import { useJob } from '../core/use-job';
import { Notice } from '../game/notice';
import { t } from '../lib/strings';
import { layered, lineMarks } from '../review/scene';
import { Button } from '../ui/button';
import type { life } from './jobs';
import type { Tool } from './tool';
import type { Study } from './use-study';

const marking = (points: Point[], mark: Omit<Mark, 'point'>) =>
  points.map((point) => ({ ...mark, point }));

function marksOf({ stones, prospects }: LifeVerdict, shown?: LifeProspect): Mark[] {
  const wall = (shown ? [shown] : prospects).flatMap((prospect) => prospect.wall);
  return layered(
    shown ? lineMarks(shown.line, shown.first) : [],
    marking(stones, { kind: 'triangle', description: t('study.life.group') }),
    marking(wall, { kind: 'square', description: t('study.life.wall') }),
  );
}

export function useLifeTool(study: Study, active: boolean): Tool {
  const { handle, node, obstacle, place, sgf, play } = study;
  const position = useMemo(
    () => (active && !obstacle ? core.studyPosition(handle) : undefined),
    [active, place, sgf],
  );
  const [asked, ask] = useState<{ position: unknown; stone: Point; first?: Colour }>();
  const question = position && asked?.position === position ? asked : undefined;
  const verdict = useJob<typeof life>(
    'study.life',
    position && question ? { position, size: node.position.size, stone: question.stone } : null,
  );
  const board = {
    onPoint: (stone: Point) => node.position.stones[stone] && ask({ position, stone }),
  };
  if (obstacle) return { board: {}, panel: <Notice text={t(`study.obstacle.${obstacle}`)} /> };
  if (!question) return { board, panel: <Notice text={t('study.life.hint')} /> };
  if (!verdict) return { board, panel: <Notice text={t('play.thinking')} waitsForEngine /> };

  const shown = verdict.prospects.find(({ first }) => first === question.first);
  const { status, certainty } = shown ?? verdict;
  const said = `${t(`study.life.${status}`)} ${t(`study.certainty.${certainty}`)}`;
  return {
    board: { ...board, marks: marksOf(verdict, shown) },
    panel: (
      <>
        <Notice text={shown ? `${t(`study.life.if.${shown.first}`)} ${said}` : said} tone="info" />
        <div class="study-chips">
          {verdict.prospects.map(({ first }) => (
            <Button
              key={first}
              kind="chip"
              pressed={first === shown?.first}
              onClick={() =>
                ask({ ...question, first: first === shown?.first ? undefined : first })
              }
            >
              {t(`study.life.first.${first}`)}
            </Button>
          ))}
          {shown && shown.line.length > 0 && (
            <Button kind="chip" icon="plus" onClick={() => play(shown.line, shown.first)}>
              {t('study.life.keep')}
            </Button>
          )}
        </div>
      </>
    ),
  };
}
