// Changes on their way to the server. Each is saved before it is sent, and sent again, unchanged,
// until it is answered: by this tab, by another, or after a reload.
import { type Guard, isNumber, isString, optional, shape } from '../lib/guards';
import { observable } from '../lib/observable';
import { ask, connection, hold, newRequestId, RETRY_MS } from './connection';
import type { Change, Refused, Reply } from './protocol';
import { keepSeat, takeSeat } from './seats';
import { shelf } from './shelf';

export interface Letter {
  id: number;
  /** Letters go in this order. */
  place: number;
  change: Change;
  /** How many moves the player was looking at. */
  moveCount?: number;
}

// The server judges the rest.
const isChange = shape<Pick<Change, 'token'>>({ token: isString }) as Guard<Change>;

const saved = shelf(
  'online.outbox.',
  shape<Letter>({
    id: isNumber,
    place: isNumber,
    change: isChange,
    moveCount: optional(isNumber),
  }),
);

export const outbox = saved.items;

/** Why a letter has to wait, although the server is there. */
export const heldUp = observable<Refused | null>(null);

// Saved, since the tab or the visit that hears of a refusal may not be showing its game.
const bounces = shelf(
  'online.refused.',
  shape<{ change: Change; refusal: Refused }>({
    change: isChange,
    refusal: shape({ reason: isString }) as Guard<Refused>,
  }),
);

/** Each game's last change, if it was refused for good. Whoever has shown it dismisses it. */
export const bounced = bounces.items;

const bounceName = (game: string | undefined) => game ?? 'new';

export const dismissBounce = (game: string | undefined) => bounces.discard(bounceName(game));

export const gameOf = (change: Change) => ('game' in change ? change.game : undefined);

let sending = false;
let release: (() => void) | undefined;

function settle({ id, change }: Letter, reply: Reply): void {
  if (reply.type === 'refused') bounces.put(bounceName(gameOf(change)), { change, refusal: reply });
  else if (reply.game && reply.colour) {
    const seat = { game: reply.game, token: change.token, colour: reply.colour };
    if (change.type === 'join') keepSeat(seat);
    else takeSeat(seat);
  }
  saved.discard(id);
}

/** One at a time. A letter that has to wait holds back its own game's, and no others. */
async function sendRound(): Promise<Refused | null> {
  const waiting = new Map<string | undefined, Refused>();
  for (const letter of [...outbox.get()].sort((a, b) => a.place - b.place)) {
    if (waiting.has(gameOf(letter.change))) continue;
    const reply = await ask(letter.change, letter.id);
    if (!reply) return null;
    if (reply.type === 'refused' && reply.retry) waiting.set(gameOf(letter.change), reply);
    else settle(letter, reply);
  }
  return [...waiting.values()][0] ?? null;
}

async function send(): Promise<void> {
  if (outbox.get().length === 0) {
    heldUp.set(null);
    release?.();
    release = undefined;
    return;
  }
  release ??= hold(true);
  if (sending || !connection.get().up) return;
  sending = true;
  heldUp.set(await sendRound());
  if (heldUp.get()) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  sending = false;
  void send();
}

export function post(change: Change, moveCount?: number): void {
  const id = newRequestId();
  const place = Math.max(0, ...outbox.get().map((letter) => letter.place)) + 1;
  dismissBounce(gameOf(change));
  saved.put(id, { id, place, change, moveCount });
}

/** Sends what an earlier visit left, and whatever is posted from now on. */
export function startOutbox(): void {
  outbox.subscribe(send);
  // After the open game has been asked for, so that a move is never confirmed before it is shown.
  connection.subscribe(() => queueMicrotask(send));
  void send();
}
