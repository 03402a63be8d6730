// The messages of docs/protocol-rooms.md, as far as the page uses them.
import type { Settings, State } from './protocol';

export const FORMATS = ['free', 'round-robin', 'swiss', 'mcmahon'] as const;
export type Format = (typeof FORMATS)[number];

export const RESULTS = ['black', 'white', 'draw', 'void'] as const;
export type Result = (typeof RESULTS)[number] | 'open';

/** Members are named by their index. A rank is a number of kyu, negated, or of dan; 0 is none. */
export interface Member {
  name: string;
  rank: number;
  plays: boolean;
  present: boolean;
  removed: boolean;
  challenges: number | null;
  /** A bit for each task. */
  done: number;
}

export interface Pairing {
  index: number;
  /** Null for a bye. */
  game: string | null;
  /** 0 for a challenge. */
  round: number;
  black: number;
  white: number | null;
  result: Result;
  odds?: number;
  /** The computer's, as White. */
  rung?: number;
  decreed?: boolean;
}

export type Standing = Record<
  'member' | 'place' | 'games' | 'wins' | 'score' | 'sos' | 'sosos',
  number
>;

export interface ShownBoard {
  size: number;
  stones: string;
  marks: string;
}

export interface Inside {
  code: string;
  host: number;
  handicaps: boolean;
  settings: Settings;
  tournament: { number: number; format: Format; bar: number; floor: number; rounds: number };
  members: Member[];
  pairings: Pairing[];
  standings: Standing[];
  tasks: string[];
  board: ShownBoard | null;
}

export interface RoomState {
  type: 'room';
  room: string;
  title: string;
  locked: boolean;
  you: number | null;
  /** Null for someone who is locked out. */
  inside: Inside | null;
}

export type RoomNews = RoomState | (State & { type: 'board' });

export type Order =
  | { type: 'join-room'; name: string }
  | { type: 'challenge'; member: number | null }
  | {
      type: 'accept-challenge' | 'decline-challenge' | 'remove-member' | 'hand-over';
      member: number;
    }
  | { type: 'finish-task'; task: string }
  | { type: 'set-member'; member: number; name?: string; rank?: number; plays?: boolean }
  | { type: 'set-room'; title?: string; locked?: boolean; handicaps?: boolean; settings?: Settings }
  | {
      type: 'begin-tournament';
      tournament: number;
      format: Format;
      bar: number;
      handicaps: boolean;
    }
  | { type: 'pair'; tournament: number; round: number }
  | { type: 'set-result'; tournament: number; pairing: number; result: Result }
  | { type: 'set-tasks'; tasks: string[] }
  | { type: 'show-board'; board: ShownBoard | null };

export type RoomRequest =
  | (Order & { room: string; token: string })
  | { type: 'create-room'; token: string; name: string; title: string }
  | { type: 'open-room'; room: string; token?: string; wall?: boolean }
  | { type: 'export-room'; room: string; token?: string; format: 'pairings' | 'csv' | 'egf' }
  | { type: 'leave-room' };
