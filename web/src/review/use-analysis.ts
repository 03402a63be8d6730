// The analysis as it comes in: of the main line, and, ahead of that, of a variation on screen.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { runJob } from '../core/engine';
import type { Colour } from '../core/types';
import { lineText, type NodeId, type RecordedGame, type RecordNode } from '../records/sgf';
import type { Findings, Step, Summary } from './findings';
import type { analyse } from './jobs';

export interface Analysis {
  /** Of the main line, by number; those that are not known yet are missing. */
  steps: readonly Step[];
  summary?: Summary;
  /** Once they have been chosen. */
  moments?: readonly Step[];
  /** For the node on screen. */
  step?: Step;
}

interface Glance {
  step?: Step;
  done: boolean;
}

function withNews(steps: readonly Step[], news: Findings): Step[] {
  const merged = [...steps];
  for (const step of news.steps) merged[step.number] = step;
  return merged;
}

export function useAnalysis(
  game: RecordedGame,
  node: RecordNode,
  learner: Colour | null,
): Analysis {
  const line = useMemo(() => lineText(game.end), [game]);
  const [main, setMain] = useState<Analysis>({ steps: [] });
  const [glances, setGlances] = useState<Record<NodeId, Glance>>({});

  // The main line's steps skip positions that the record edits before the next move.
  const own = main.steps[node.number];
  const isAside = node.origin !== node.id || (own !== undefined && own.stamp !== node.stamp);
  const wanted = isAside && !glances[node.id]?.done ? node : undefined;

  function glance({ id, number }: RecordNode): () => void {
    const keep = (done: boolean) => (news: Findings) =>
      setGlances((all) => {
        const step = news.steps.findLast((found) => found.number === number) ?? all[id]?.step;
        return { ...all, [id]: { step, done } };
      });
    const input = { line: lineText(id), variation: true, learner };
    return runJob<typeof analyse>('review.analyse', input, {
      onProgress: keep(false),
      onResult: keep(true),
    });
  }

  function review(): () => void {
    const keep = (news: Findings) =>
      setMain(({ steps }) => ({ steps: withNews(steps, news), summary: news.summary }));
    const input = { line, variation: false, learner };
    return runJob<typeof analyse>('review.analyse', input, { onProgress: keep, onResult: keep });
  }

  useLayoutEffect(() => (wanted ? glance(wanted) : review()), [line, learner, wanted?.id]);
  const { steps, summary } = main;
  const moments = summary?.explained ? summary.moments.flatMap((n) => steps[n] ?? []) : undefined;
  return { steps, summary, moments, step: isAside ? glances[node.id]?.step : own };
}
