// The analysis as it comes in: of the main line, and, ahead of that, of a variation on screen.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { runJob } from '../core/engine';
import type { Colour } from '../core/types';
import { useObserved } from '../lib/observable';
import { PENDING, useFetched } from '../lib/use-fetched';
import { fetchAnalysis, keepAnalysis, stampOf } from '../records/analyses';
import { isRectangle, lineText, type NodeId, type RecordNode } from '../records/sgf';
import type { Findings, Step, Summary } from './findings';
import type { analyse } from './jobs';
import { ownNetwork } from './own-network';
import type { Subject } from './subject';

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
  { game, source, number, played }: Subject,
  node: RecordNode,
  learner: Colour | null,
): Analysis {
  const line = useMemo(() => lineText(game.end), [game]);
  const reviewable = useMemo(() => ({ source, number, stamp: stampOf(played) }), [line]);
  const network = useObserved(ownNetwork);
  const kept = useFetched(
    () => (network ? undefined : fetchAnalysis(reviewable, learner)),
    [reviewable, learner, network],
  );
  const [found, setFound] = useState<Analysis>({ steps: [] });
  const main = kept && kept !== PENDING ? kept : found;
  const [glances, setGlances] = useState<Record<NodeId, Glance>>({});

  // The main line's steps skip positions that the record edits before the next move.
  const own = main.steps[node.number];
  const isAside = node.origin !== node.id || (own !== undefined && own.stamp !== node.stamp);
  const wanted = isAside && !glances[node.id]?.done ? node : undefined;

  function glance({ id, number: move }: RecordNode): () => void {
    const keep = (done: boolean) => (news: Findings) =>
      setGlances((all) => {
        const step = news.steps.findLast((step) => step.number === move) ?? all[id]?.step;
        return { ...all, [id]: { step, done } };
      });
    const input = { line: lineText(id), variation: true, learner, network };
    return runJob<typeof analyse>('review.analyse', input, {
      onProgress: keep(false),
      onResult: keep(true),
    });
  }

  function review(): (() => void) | undefined {
    if (kept) return undefined;
    let steps: Step[] = [];
    function onProgress(news: Findings): void {
      steps = withNews(steps, news);
      setFound({ steps, summary: news.summary });
    }
    function onResult(news: Findings): void {
      onProgress(news);
      void keepAnalysis(reviewable, learner, { steps, summary: news.summary });
    }
    const input = { line, variation: false, learner, network };
    return runJob<typeof analyse>('review.analyse', input, { onProgress, onResult });
  }

  useLayoutEffect(() => {
    if (isRectangle(game.rules)) return undefined;
    return wanted ? glance(wanted) : review();
  }, [line, kept, wanted?.id, network]);
  useLayoutEffect(() => setGlances({}), [network]);
  const { steps, summary } = main;
  const moments = summary?.explained ? summary.moments.flatMap((n) => steps[n] ?? []) : undefined;
  return { steps, summary, moments, step: isAside ? glances[node.id]?.step : own };
}
