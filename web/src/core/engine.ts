// The page's side of the worker: starts it once the network has arrived, and hands it jobs.
import assets from 'nefes:assets';
import { observable } from '../lib/observable';
import { randomSeed } from '../lib/random';
import type { AnyJob, Job, Report, Request } from './job';
import type { NameOf } from './job-list';
import { assetUrl, fetchNetwork, loadCore } from './load';

export type EngineState =
  | { kind: 'idle' | 'ready' }
  | { kind: 'loading'; share: number }
  | { kind: 'failed'; cause: string };

export type InputOf<J extends AnyJob> = Parameters<J>[0];
export type ResultOf<J extends AnyJob> = J extends Job<never, unknown, infer R> ? R : never;
export type ProgressOf<J extends AnyJob> = J extends Job<never, infer P, unknown> ? P : never;

export interface JobListener<J extends AnyJob> {
  onResult(result: ResultOf<J>): void;
  onProgress?(progress: NonNullable<ProgressOf<J>>): void;
}

export const engineState = observable<EngineState>({ kind: 'idle' });

/** Unfinished jobs. They outlive a failure of the worker, and start afresh on the next one. */
const waiting = new Map<number, { request: Request; hear: (report: Report) => void }>();
export const jobCount = observable(0);
let worker: Worker | undefined;
let lastId = 0;

function fail(cause: string): void {
  worker?.terminate();
  worker = undefined;
  engineState.set({ kind: 'failed', cause });
}

function hear({ data: report }: MessageEvent<Report>): void {
  if (report.kind === 'failure') {
    console.error(report.cause);
    fail(report.cause);
    return;
  }
  const job = waiting.get(report.id);
  if (report.kind === 'result') waiting.delete(report.id);
  job?.hear(report);
  jobCount.set(waiting.size);
}

async function launch(): Promise<void> {
  engineState.set({ kind: 'loading', share: 0 });
  const network = await fetchNetwork((share) => engineState.set({ kind: 'loading', share }));
  const start: Request = {
    kind: 'start',
    module: await loadCore(),
    network,
    largeNetworkUrl: assetUrl(assets.largeNetwork).href,
    seed: randomSeed(),
  };
  worker = new Worker(assetUrl(assets.worker));
  worker.onmessage = hear;
  worker.onerror = () => fail('the worker did not start');
  worker.postMessage(start, [network.buffer]);
  for (const { request } of waiting.values()) worker.postMessage(request);
  engineState.set({ kind: 'ready' });
}

/** Begins loading the network, or tries again after a failure. */
export function startEngine(): void {
  const { kind } = engineState.get();
  if (kind === 'idle' || kind === 'failed') launch().catch((error) => fail(String(error)));
}

addEventListener('online', () => engineState.get().kind === 'failed' && startEngine());

/** Runs the job `folder.export`, and returns the function that cancels it. */
export function runJob<J extends AnyJob>(
  name: NameOf<J>,
  input: InputOf<J>,
  listener: JobListener<J>,
): () => void {
  const id = ++lastId;
  const request: Request = { kind: 'run', id, name, input };
  waiting.set(id, {
    request,
    hear(report) {
      if (report.kind === 'result') listener.onResult(report.value as ResultOf<J>);
      if (report.kind === 'progress')
        listener.onProgress?.(report.value as NonNullable<ProgressOf<J>>);
    },
  });
  if (engineState.get().kind === 'idle') startEngine();
  worker?.postMessage(request);
  jobCount.set(waiting.size);
  return () => {
    if (waiting.delete(id)) worker?.postMessage({ kind: 'cancel', id } satisfies Request);
    jobCount.set(waiting.size);
  };
}

/** For a short job that is never cancelled. */
export function jobResult<J extends AnyJob>(
  name: NameOf<J>,
  input: InputOf<J>,
): Promise<ResultOf<J>> {
  return new Promise((onResult) => runJob<J>(name, input, { onResult }));
}
