// The worker: runs jobs one at a time, pausing often enough to hear that one is cancelled.
import { instantiateCore } from './core';
import { Engines, WAITING } from './engines';
import type { AnyJob, Report, Request } from './job';
import { JOBS } from './job-list';

const SLICE_MS = 12;

const wanted = new Set<number>();
let queue = Promise.resolve();
/** Set by the first request, and kept as long as the worker. */
let engines: Engines;

const report = (message: Report) => postMessage(message);

/** Lets waiting messages in. A timer would do, but browsers slow timers down. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

async function run(id: number, name: string, input: unknown): Promise<void> {
  const [feature = '', exported = ''] = name.split('.');
  const jobs: Record<string, Record<string, AnyJob>> = JOBS;
  const job = jobs[feature]?.[exported];
  if (!job) throw new Error(`no job is called ${name}`);
  const steps = job(input as never, engines);
  await breathe();
  let sliceEnd = performance.now() + SLICE_MS;
  while (wanted.has(id)) {
    const { done, value } = steps.next();
    if (value === WAITING) await new Promise((resume) => setTimeout(resume, SLICE_MS));
    else if (done || value !== undefined) report({ kind: done ? 'result' : 'progress', id, value });
    if (done) wanted.delete(id);
    else if (performance.now() > sliceEnd) {
      await breathe();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  steps.return(undefined);
}

function enqueue(work: () => Promise<void>): void {
  queue = queue.then(work).catch((error) => report({ kind: 'failure', cause: String(error) }));
}

addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  if (request.kind === 'cancel') {
    wanted.delete(request.id);
  } else if (request.kind === 'run') {
    wanted.add(request.id);
    enqueue(() => run(request.id, request.name, request.input));
  } else {
    enqueue(async () => {
      await instantiateCore(request.module);
      engines = new Engines(request.network, request.largeNetworkUrl, request.seed);
    });
  }
});
