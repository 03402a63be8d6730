// Being in a room. It lasts through its games, lessons and puzzles, until the player goes home.
import { currentPath, navigate } from '../app/router';
import { finishedLessons, solvedPuzzles } from '../exercise/finished';
import { errandFrom } from '../lib/errand';
import { playSound } from '../lib/sound';
import { loadAreas } from '../lib/strings';
import { ask, connection, hold, RETRY_MS, roomNews } from '../online/connection';
import type { RoomState } from '../online/room-protocol';
import { takeSeat } from '../online/seats';
import { recall, remember } from '../online/tab-memory';
import { audienceButton } from '../study/audience';
import { keepMembership, memberships, tokenIn } from './memberships';
import { boards, type Presence, presence, type Room, roomOf, send, unanswered } from './presence';
import { isShowing, ShowButton } from './showing';
import { hasDone, isFinishedHere } from './tasks';
import { ownPairing } from './words';

const ELSEWHERE = ['/', '/rooms', '/now'];

let release: (() => void) | undefined;

function change(part: Partial<Presence>): void {
  const now = presence.get();
  if (now) presence.set({ ...now, ...part });
}

/** What the server was last asked, on this connection. */
let opened = '';

async function open(): Promise<void> {
  const { room, wall } = presence.get() ?? {};
  const request = room && ({ type: 'open-room', room, token: tokenIn(room), wall } as const);
  const key = JSON.stringify(request);
  if (!request || key === opened) return;
  opened = key;
  const reply = await ask(request);
  if (key !== opened) return;
  if (reply?.type !== 'ok') opened = '';
  change({ live: reply?.type === 'ok', obstacle: reply?.type === 'refused' ? reply : undefined });
  if (reply?.type === 'refused' && reply.retry) setTimeout(open, RETRY_MS);
}

/** Once for each game, so that the player may look away from it. A projector stays on the wall. */
function goToNewGame(room: Room, token: string): void {
  const { game, black } = ownPairing(room) ?? {};
  if (!game) return;
  takeSeat({ game, token, colour: black === room.you ? 'black' : 'white' });
  if (recall('sentTo') === game || presence.get()?.wall) return;
  remember('sentTo', game);
  playSound('pass');
  navigate(`/online/${game}`);
}

function reportTasks(): void {
  const room = roomOf(presence.get()?.state);
  const member = room?.members[room.you ?? -1];
  if (!room || !member) return;
  for (const [index, task] of room.tasks.entries()) {
    const isOnItsWay = unanswered.get().some((order) => 'task' in order && order.task === task);
    if (isFinishedHere(task) && !hasDone(member, index) && !isOnItsWay)
      void send({ type: 'finish-task', task });
  }
}

function hear(state: RoomState): void {
  const [before, room, token] = [roomOf(presence.get()?.state), roomOf(state), tokenIn(state.room)];
  change({ state });
  audienceButton.set(room?.isHost ? ShowButton : null);
  if (!token) return;
  const title = state.you === null ? undefined : state.title;
  if (memberships.get().find((held) => held.token === token)?.title !== title)
    keepMembership({ room: state.room, token, title });
  if (!room || room.you === null) return;
  goToNewGame(room, token);
  reportTasks();
  const isFree = !room.isHost && !ownPairing(room) && !presence.get()?.wall;
  if (room.board && before?.board === null && isFree) navigate(`/room/${room.room}/board`);
}

function leave(): void {
  void ask({ type: 'leave-room' });
  if (errandFrom.get() === `/room/${presence.get()?.room}`) errandFrom.set(null);
  for (const value of [presence, audienceButton]) value.set(null);
  remember('room', null);
  opened = '';
  release?.();
  release = undefined;
}

export function attend(room: string, wall = false): void {
  const now = presence.get();
  presence.set(now?.room === room ? { ...now, wall } : { room, wall });
  if (!wall) boards.set({});
  release ??= hold();
  remember('room', room);
  errandFrom.set(`/room/${room}`);
  void open();
}

/** After a reload. A room's own screens attend by themselves. */
export async function resume(room: string): Promise<void> {
  await loadAreas(['rooms', 'online']);
  if (ELSEWHERE.includes(currentPath.get())) remember('room', null);
  else if (!currentPath.get().startsWith('/room/')) attend(room);
}

roomNews.subscribe(() => {
  const told = roomNews.get();
  if (!told || told.room !== presence.get()?.room) return;
  if (told.type === 'room') hear(told);
  else boards.set({ ...boards.get(), [told.game]: { state: told, receivedAt: Date.now() } });
});
connection.subscribe(() => {
  opened = '';
  change({ live: false });
  void open();
});
currentPath.subscribe(() => {
  if (!currentPath.get().startsWith('/study')) isShowing.set(false);
  const { room, wall } = presence.get() ?? {};
  if (room && ELSEWHERE.includes(currentPath.get())) leave();
  else if (room && wall && !currentPath.get().endsWith('/wall')) attend(room);
});
memberships.subscribe(open);
finishedLessons.store.subscribe(reportTasks);
solvedPuzzles.store.subscribe(reportTasks);
