// What this tab knows of the room that it is in, and the way to act there.
import { observable } from '../lib/observable';
import { t } from '../lib/strings';
import { insist } from '../online/insist';
import type { Refused, State } from '../online/protocol';
import type { Inside, Order, RoomState } from '../online/room-protocol';
import { refusedText } from '../online/words';
import { hideToast, showToast } from '../ui/toast';
import { tokenIn } from './memberships';

export interface Presence {
  room: string;
  wall: boolean;
  state?: RoomState;
  /** The server has confirmed this state, and would tell of a newer one. */
  live?: boolean;
  obstacle?: Refused;
}

/** A room that one may look into. */
export type Room = Omit<RoomState, 'inside'> & Inside & { isHost: boolean };

export const presence = observable<Presence | null>(null);

/** By game, while the wall is wanted. */
export const boards = observable<Record<string, { state: State; receivedAt: number }>>({});

/** Orders that have yet to be answered. */
export const unanswered = observable<Order[]>([]);

export function roomOf(state: RoomState | undefined): Room | undefined {
  if (!state?.inside) return undefined;
  return { ...state, ...state.inside, isHost: state.you === state.inside.host };
}

let queue: Promise<unknown> = Promise.resolve();
let complaint = '';

function complain(order: Order, refusal: Refused): void {
  const hasOwnWords = ['not-now', 'stale', 'too-often'].includes(refusal.reason);
  const waits = order.type === 'pair' && refusal.reason === 'not-now';
  complaint = hasOwnWords
    ? t(`rooms.refused.${waits ? 'results' : refusal.reason}`)
    : refusedText(refusal);
  showToast(complaint);
}

/** Orders go in turn. If one is refused, the player is told why. */
export function send(order: Order): Promise<boolean> {
  const room = presence.get()?.room ?? '';
  hideToast(complaint);
  unanswered.set([...unanswered.get(), order]);
  const sent = queue.then(async () => {
    const reply = await insist({ ...order, room, token: tokenIn(room) ?? '' });
    unanswered.set(unanswered.get().filter((other) => other !== order));
    if (reply.type === 'refused') complain(order, reply);
    return reply.type === 'ok';
  });
  queue = sent;
  return sent;
}
