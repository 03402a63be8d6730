// The seats that this browser holds. A seat's token is the only proof of it.
import { type Colour, opponentOf } from '../core/types';
import { isColour } from '../game/record';
import { isBoolean, isNumber, isString, optional, shape } from '../lib/guards';
import { randomId } from '../lib/random';
import type { Summary } from './protocol';
import { shelf } from './shelf';

export interface Seat {
  game: string;
  token: string;
  colour: Colour;
  /** When the player saw that the game had ended, or was gone. */
  closedAt?: number;
  /** The game ended while the player was away, and has been put among their saved games. */
  filed?: boolean;
}

const saved = shelf(
  'online.seat.',
  shape<Seat>({
    game: isString,
    token: isString,
    colour: isColour,
    closedAt: optional(isNumber),
    filed: optional(isBoolean),
  }),
);

export const seats = saved.items;
export const seatsInBackup = saved.backupPart(({ game }) => game);

/** 128 random bits. */
export const newToken = () => randomId() + randomId();

export const seatIn = (game: string) => seats.get().find((seat) => seat.game === game);

export const keepSeat = (seat: Seat) => saved.put(seat.game, seat);

/** Never replaces a seat, as its token would be lost. */
export function takeSeat(seat: Seat): void {
  if (!seatIn(seat.game)) keepSeat(seat);
}

export function setClosed(seat: Seat, closed: boolean): void {
  if (closed !== (seat.closedAt !== undefined))
    keepSeat({ ...seat, closedAt: closed ? Date.now() : undefined });
}

/** A rematch keeps the tokens and swaps the colours. */
export function followRematch({ token, colour }: Seat, { rematch }: Summary): void {
  if (rematch) takeSeat({ game: rematch, token, colour: opponentOf(colour) });
}

export const hasEnded = ({ phase }: Summary) =>
  phase === 'over' || phase === 'cancelled' || phase === 'expired';
