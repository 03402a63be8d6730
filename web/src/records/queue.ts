// The games that wait for a review in the background. Every tab sees the same queue.
import type { Source } from '../game/variations';
import { integer, isString, listOf, shape } from '../lib/guards';
import { observable } from '../lib/observable';
import { type Format, load, remove, save, watch } from '../lib/storage';
import { nameOf, type Reviewable } from './analyses';

/** At a minute or so a game this is a day's work, and it keeps the queue small. */
export const LONGEST_QUEUE = 1000;

interface Queue {
  left: Reviewable[];
  done: number;
}

const KEY = 'library.queue';
const isSource = (value: unknown): value is Source => isString(value);
const isCount = integer(0, Number.MAX_SAFE_INTEGER);

const FORMAT: Format<Queue> = {
  version: 1,
  accepts: shape<Queue>({
    left: listOf(shape<Reviewable>({ source: isSource, number: isCount, stamp: isString })),
    done: isCount,
  }),
};

const read = () => load(KEY, FORMAT) ?? { left: [], done: 0 };

export const queue = observable<Queue>(read());
watch(KEY, () => queue.set(read()));

/** An empty queue leaves no key, which is how a page that starts knows that there is no work. */
function setQueue(next: Queue): void {
  if (next.left.length > 0) save(KEY, FORMAT, next);
  else remove(KEY);
  queue.set(next.left.length > 0 ? next : { left: [], done: 0 });
}

export function enqueue(games: Reviewable[]): void {
  const { left, done } = read();
  const all = new Map([...left, ...games].map((game) => [nameOf(game), game]));
  const slim = [...all.values()].map(({ source, number, stamp }) => ({ source, number, stamp }));
  setQueue({ left: slim.slice(0, LONGEST_QUEUE), done });
}

export function dequeue(game: Reviewable): void {
  const { left, done } = read();
  const others = left.filter((waiting) => nameOf(waiting) !== nameOf(game));
  setQueue({ left: others, done: done + left.length - others.length });
}

export const clearQueue = () => setQueue({ left: [], done: 0 });
