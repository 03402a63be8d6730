// The messages of docs/protocol.md, as far as the page uses them.
import type { Colour, Outcome, Rules } from '../core/types';
import type { Pairing, RoomNews, RoomRequest } from './room-protocol';

export const PHRASES = [
  'hello',
  'good-luck',
  'nice-move',
  'oops',
  'thinking',
  'back-soon',
  'thanks',
  'good-game',
  'goodbye',
] as const;
export type Phrase = (typeof PHRASES)[number];

export const PHASES = ['waiting', 'playing', 'marking', 'over', 'cancelled', 'expired'] as const;

export const LONGEST_NAME = 40;

/** A game or token from a link, less the full stop that a chat may add, and short enough to send. */
export const wordOf = (text = '') =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .slice(0, 64);

/** In seconds. */
export type Timing =
  | { type: 'fischer'; main: number; increment: number }
  | { type: 'byoyomi'; main: number; period: number; periods: number };

export interface Settings extends Rules {
  clock: Timing | null;
}

export interface Summary {
  game: string;
  seq: number;
  updatedAt: number;
  settings: Settings;
  players: Record<Colour, { name: string; connected?: boolean; rung?: number } | null>;
  code: string | null;
  expiresAt: number | null;
  phase: (typeof PHASES)[number];
  turn: Colour | null;
  moveCount: number;
  /** Each player's milliseconds until they lose. */
  clocks: (Record<Colour, number> & { running: Colour | null }) | null;
  /** The milliseconds left for answering a marking that one player has accepted. */
  answerWithin?: number | null;
  /** The milliseconds left for a first move, in a game between strangers. */
  beginWithin?: number | null;
  /** The room that paired its players. */
  room?: string | null;
  /** No answer came, so the server marked the dead stones. */
  adjudicated?: boolean;
  undoAskedBy: Colour | null;
  rematchAskedBy: Colour | null;
  rematch: string | null;
  result: (Omit<Outcome, 'margin'> & { margin?: number }) | null;
}

export interface State extends Summary {
  moves: string[];
  resumedAt: number | null;
  restoresTerritory?: boolean;
  marking: { dead: string[]; accepted: Colour[]; touched: boolean } | null;
}

export interface GameEvent {
  seq: number;
  type: string;
  colour: Colour;
  phrase?: string;
}

export type Action =
  | { type: 'move' | 'mark-dead' | 'mark-alive'; point: string }
  | { type: 'say'; phrase: Phrase }
  | { type: 'resign' | 'cancel' | 'accept-dead' | 'resume' }
  | { type: `${'ask' | 'accept' | 'decline'}-${'undo' | 'rematch'}` };

/** A request that changes something, and so must not be lost. */
export type Change =
  | { type: 'create'; token: string; settings: Settings; colour: Colour; name: string }
  | { type: 'join'; game: string; token: string; name: string }
  | (Action & { game: string; token: string; after: number });

export type Query =
  | { type: 'find'; code: string }
  | { type: 'open' | 'summary'; game: string; token?: string; since?: number }
  | { type: 'seek' | 'unseek'; token: string }
  | { type: 'leave' | 'ping' }
  | RoomRequest;

export interface Ok {
  type: 'ok';
  id: number;
  game?: string;
  colour?: Colour | null;
  room?: string;
  text?: string;
  pairings?: Pairing[];
  /** With the moves, once the game is over. */
  summary?: Summary | State;
}

export interface Refused {
  type: 'refused';
  id: number | null;
  reason: string;
  retry: boolean;
  legality?: 'off-board' | 'occupied' | 'suicide' | 'repeats';
  repeats?: number;
}

export type Reply = Ok | Refused;
export type News = State & { type: 'state'; events: GameEvent[] };
export type Message = Reply | News | RoomNews | { type: 'welcome' };
