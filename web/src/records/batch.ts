// Reviews the queue's games, one by one, whenever nothing on any screen needs the engine.
import { currentPath } from '../app/router';
import { core } from '../core/core';
import { engineState, jobCount, runJob, startEngine } from '../core/engine';
import { loadCore } from '../core/load';
import type { Colour } from '../core/types';
import { fetchGame } from '../game/record';
import { isNumber, isString, shape } from '../lib/guards';
import { observable } from '../lib/observable';
import { randomId } from '../lib/random';
import { type Format, load, remove, save } from '../lib/storage';
import type { Findings, Step } from '../review/findings';
import type { analyse } from '../review/jobs';
import { keepAnalysis, nameOf, type Reviewable, stampOf, verdicts } from './analyses';
import { fetchRecord } from './opened';
import { dequeue, queue } from './queue';
import { gameText } from './sgf';

const TICK_MS = 500;
/** How long the engine stays free after another job, which is seldom the last. */
const REST_MS = 2000;
/** How long a tab's claim lasts unless it is renewed. */
const CLAIM_MS = 3000;

/** Of the game that this tab is reviewing, from 0 to 1. */
export const share = observable(0);

/** The tab that may use the processor: one that reviews, or one with a game on screen. */
interface Claim {
  tab: string;
  at: number;
}

const CLAIM_KEY = 'library.claim';
const CLAIM: Format<Claim> = { version: 1, accepts: shape<Claim>({ tab: isString, at: isNumber }) };
const tab = randomId();

/** The game in hand, and the function that cancels its job once that runs. */
let current: { game: Reviewable; cancel?: () => void } | undefined;
let neededAt = -REST_MS;
let timer: number | undefined;

/** False if another tab holds it, unless this one insists. */
function claim(insist: boolean): boolean {
  const held = load(CLAIM_KEY, CLAIM);
  const age = held ? Math.abs(Date.now() - held.at) : Number.POSITIVE_INFINITY;
  if (held?.tab !== tab && age < CLAIM_MS && !insist) return false;
  if (held?.tab !== tab || age > TICK_MS) save(CLAIM_KEY, CLAIM, { tab, at: Date.now() });
  return true;
}

function mainLine(text: string, number: number): string | undefined {
  using record = core.recordOpen(new TextEncoder().encode(text));
  const root = core.recordContents(record).games[number - 1];
  if (root === undefined) return undefined;
  return core.recordLine(record, core.recordGame(record, root).end);
}

interface Task {
  line: string;
  learner: Colour | null;
}

/** Nothing if the game has been reviewed, changed or deleted since it joined the queue. */
async function taskOf(game: Reviewable): Promise<Task | undefined> {
  if ((await verdicts.get(nameOf(game)))?.stamp === game.stamp) return undefined;
  await loadCore();
  const [kind, id = ''] = game.source.split('.');
  const played = kind === 'game' ? await fetchGame(id) : undefined;
  if (stampOf(played) !== game.stamp) return undefined;
  const text = played
    ? gameText(played, { black: '', white: '' }, '')
    : (await fetchRecord(id))?.text;
  const line = text && mainLine(text, game.number);
  return line ? { line, learner: played?.you ?? null } : undefined;
}

function stop(): void {
  const cancel = current?.cancel;
  current = undefined;
  cancel?.();
}

function finish(game: Reviewable): void {
  stop();
  share.set(0);
  dequeue(game);
}

async function begin(game: Reviewable): Promise<void> {
  const begun: NonNullable<typeof current> = { game };
  current = begun;
  const task = await taskOf(game);
  if (current !== begun) return;
  if (!task) return finish(game);
  const steps: Step[] = [];
  function hear(news: Findings): void {
    for (const step of news.steps) steps[step.number] = step;
    share.set(news.summary.progress);
  }
  // Marked as running first, since the job is counted before runJob returns.
  begun.cancel = () => undefined;
  const cancel = runJob<typeof analyse>(
    'review.analyse',
    { ...task, variation: false },
    {
      onProgress(news) {
        hear(news);
        // A hidden tab's timers are slowed down, but its worker's messages are not.
        tick();
      },
      async onResult(news) {
        hear(news);
        begun.cancel = undefined;
        if (await taskOf(game)) await keepAnalysis(game, task.learner, { ...news, steps });
        if (current === begun) finish(game);
      },
    },
  );
  if (current === begun) begun.cancel = cancel;
  else cancel();
}

function isEngineNeeded(): boolean {
  const isPlaying = !document.hidden && /^\/(play|online)\//.test(currentPath.get());
  return isPlaying || jobCount.get() > (current?.cancel ? 1 : 0);
}

function tick(): void {
  const [next] = queue.get().left;
  if (!next) {
    stop();
    share.set(0);
    if (timer !== undefined) remove(CLAIM_KEY);
    clearInterval(timer);
    timer = undefined;
    return;
  }
  timer ??= setInterval(tick, TICK_MS);
  const isNeeded = isEngineNeeded();
  if (isNeeded) neededAt = performance.now();
  const mayRun = claim(isNeeded) && performance.now() >= neededAt + REST_MS;
  if (!mayRun || (current && nameOf(current.game) !== nameOf(next))) stop();
  if (mayRun && !current) void begin(next);
}

/** A game that brings the worker down is passed over, or it would do so after every reload. */
function followFailures(): void {
  let before = engineState.get().kind;
  engineState.subscribe(() => {
    const { kind } = engineState.get();
    const culprit = before === 'ready' && kind === 'failed' && current?.cancel && current.game;
    before = kind;
    if (!culprit) return;
    finish(culprit);
    startEngine();
  });
}

for (const source of [queue, jobCount, currentPath]) source.subscribe(tick);
followFailures();
tick();
