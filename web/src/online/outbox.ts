// Changes on their way to the server. Each is saved before it is sent, and sent again, unchanged,
// until it is answered: by this tab, by another, or after a reload.
import { type Guard, isNumber, isString, optional, shape } from '../lib/guards';
import { observable } from '../lib/observable';
import { ask, connection, hold, newRequestId, RETRY_MS } from './connection';
import type { Change, Refused, Reply } from './protocol';
import { takeSeat } from './seats';
import { shelf } from './shelf';

export interface Letter {
  id: number;
  /** Letters go in this order. */
  place: number;
  change: Change;
  /** How many moves the player was looking at. */
  moveCount?: number;
}

const saved = shelf(
  'online.outbox.',
  shape<Letter>({
    id: isNumber,
    place: isNumber,
    // The server judges the rest.
    change: shape<Pick<Change, 'token'>>({ token: isString }) as Guard<Change>,
    moveCount: optional(isNumber),
  }),
);

export const outbox = saved.items;

/** Why the first letter has to wait, although the server is there. */
export const heldUp = observable<Refused | null>(null);

/** The last change that was refused for good. Whoever has shown it clears it. */
export const bounced = observable<{ change: Change; refusal: Refused } | null>(null);

export const gameOf = (change: Change) => ('game' in change ? change.game : undefined);

let sending = false;
let release: (() => void) | undefined;

function settle({ id, change }: Letter, reply: Reply): void {
  if (reply.type === 'refused') bounced.set({ change, refusal: reply });
  else if (reply.game && reply.colour)
    takeSeat({ game: reply.game, token: change.token, colour: reply.colour });
  saved.discard(id);
}

/** One at a time, so that a letter which has to wait is not overtaken. */
async function sendFirst(): Promise<void> {
  const [letter] = [...outbox.get()].sort((a, b) => a.place - b.place);
  if (!letter) {
    heldUp.set(null);
    release?.();
    release = undefined;
    return;
  }
  release ??= hold();
  if (sending || !connection.get().up) return;
  sending = true;
  const reply = await ask(letter.change, letter.id);
  heldUp.set(reply?.type === 'refused' && reply.retry ? reply : null);
  if (heldUp.get()) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  else if (reply) settle(letter, reply);
  sending = false;
  void sendFirst();
}

export function post(change: Change, moveCount?: number): void {
  const id = newRequestId();
  const place = Math.max(0, ...outbox.get().map((letter) => letter.place)) + 1;
  bounced.set(null);
  saved.put(id, { id, place, change, moveCount });
}

/** Sends what an earlier visit left, and whatever is posted from now on. */
export function startOutbox(): void {
  outbox.subscribe(sendFirst);
  connection.subscribe(sendFirst);
  void sendFirst();
}
