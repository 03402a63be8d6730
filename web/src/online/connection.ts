// The one socket to the server. It is open while someone holds it, notices when it has died
// silently, and comes back by itself.
import { observable } from '../lib/observable';
import { randomId } from '../lib/random';
import type { Change, Message, News, Query, Refused, Reply } from './protocol';
import type { RoomNews } from './room-protocol';

/** After so much silence a ping goes out; sooner, if a reply is awaited. */
const QUIET_MS = 15_000;
const SLOW_REPLY_MS = 3000;
/** For a welcome, or the answer to a ping. */
const PATIENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** A restarted server holds the clocks for only two seconds more. */
const HURRIED_RETRY_MS = 1000;
/** Keeps the socket while one screen gives way to the next. */
const LINGER_MS = 5000;

/** A new object for each socket, so that an effect can depend on it. */
export const connection = observable<{ up: boolean; turnedAway?: Refused }>({ up: false });

/** Each state that the server sends. Listeners are called at once, so none is missed. */
export const news = observable<News | null>(null);
export const roomNews = observable<RoomNews | null>(null);

const awaited = new Map<number, (reply: Reply | null) => void>();
let socket: WebSocket | undefined;
let holders = 0;
let hurriedHolders = 0;
let failures = 0;
let pinging = false;
let timer: number | undefined;
let lingering: number | undefined;

export const newRequestId = () => Number.parseInt(randomId().slice(0, 7), 16) + 1;

/** There is only ever one next step: to ping, to give up, or to try again. */
function next(step: () => void, delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(step, delay);
}

function drop(turnedAway?: Refused): void {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = undefined;
  pinging = false;
  clearTimeout(timer);
  const longest = hurriedHolders > 0 ? HURRIED_RETRY_MS : LONGEST_RETRY_MS;
  const pause = Math.min(longest, FIRST_RETRY_MS * 2 ** failures++);
  // Uneven, so that a restarted server is not met by everyone at once.
  if (holders > 0 && turnedAway?.retry !== false) next(dial, pause * (1 - Math.random() / 2));
  connection.set({ up: false, turnedAway });
  for (const resolve of awaited.values()) resolve(null);
  awaited.clear();
}

function ping(): void {
  if (pinging) return;
  pinging = true;
  void ask({ type: 'ping' });
  next(drop, PATIENCE_MS);
}

function hear(message: Message): void {
  pinging = false;
  next(ping, QUIET_MS);
  if (message.type === 'welcome') {
    failures = 0;
    connection.set({ up: true });
  } else if (message.type === 'state') {
    news.set(message);
  } else if (message.type === 'room' || message.type === 'board') {
    roomNews.set(message);
  } else if (message.type === 'refused' && !connection.get().up) {
    drop(message);
  } else if ((message.type === 'ok' || message.type === 'refused') && message.id !== null) {
    awaited.get(message.id)?.(message);
    awaited.delete(message.id);
  }
}

function dial(): void {
  socket = new WebSocket(new URL('ws/1', document.baseURI).href.replace(/^http/, 'ws'));
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = () => drop();
  next(drop, PATIENCE_MS);
}

/** A phone that slept may hold a socket that the server gave up long ago. */
function wake(): void {
  if (holders === 0) return;
  if (connection.get().up) ping();
  else if (!socket) dial();
}

addEventListener('online', wake);
addEventListener('pageshow', wake);
addEventListener('offline', () => socket && drop());
document.addEventListener('visibilitychange', () => document.hidden || wake());

/** Keeps the connection up until the returned function is called. Hurry if a clock may be running. */
export function hold(hurried = false): () => void {
  holders++;
  if (hurried) hurriedHolders++;
  clearTimeout(lingering);
  if (!socket) dial();
  return () => {
    if (hurried) hurriedHolders--;
    if (--holders === 0) lingering = setTimeout(() => drop(), LINGER_MS);
  };
}

/** The server cannot parse a NUL or half a surrogate pair, and so could not say whom it refuses. */
const readable = (_: string, value: unknown) =>
  typeof value === 'string' ? value.replaceAll('\0', '').replace(/\p{Cs}/gu, '\uFFFD') : value;

/** Sends a request once. The reply is null if the connection is, or goes, down. */
export function ask(request: Query | Change, id = newRequestId()): Promise<Reply | null> {
  if (!connection.get().up) return Promise.resolve(null);
  socket?.send(JSON.stringify({ ...request, id }, readable));
  if (!pinging) next(ping, SLOW_REPLY_MS);
  return new Promise((resolve) => awaited.set(id, resolve));
}

/** How long to wait after a refusal that is not final. */
export const RETRY_MS = 1500;
