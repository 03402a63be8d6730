// The rules, and a game under them: src/wasm/game*.c.
import type { Halves, Handle, Int, Point } from './scalars';

export const COLOURS = ['black', 'white'] as const;
/** @c Colour @in rules/point.h @absent EMPTY */
export type Colour = (typeof COLOURS)[number];

export const COUNTINGS = ['area', 'enclosed'] as const;
/** @c Counting @in rules/rules.h @prefix COUNTING_ */
export type Counting = (typeof COUNTINGS)[number];

/** The core's own struct, so src/wasm never names an option. @c Rules @in rules/rules.h */
export interface Rules {
  size: Int;
  /** @c komi_halves */
  komi: Halves;
  handicap: Int;
  counting: Counting;
  /** The first two passes in a row lead to marking dead stones. */
  agreeDead: boolean;
  /** Capture Go. */
  firstCapture: boolean;
}

export interface Arrangement {
  stones: (Colour | null)[];
  toMove: Colour;
}

/** @c EndReason @in rules/game.h @prefix END_ @except END_NONE END_COUNT END_CAPTURE */
export type ForfeitReason = 'resignation' | 'time';

export interface Forfeit {
  loser: Colour;
  reason: ForfeitReason;
}

/** What was done in a game. The core works out everything else from it. */
export interface Game {
  rules: Rules;
  /** A position to start from, in place of the empty board or the handicap. */
  start?: Arrangement;
  moves: Point[];
  /** The number of moves after which marking dead stones gave way to play. */
  resumedAt?: Int;
  /** Playing on from there costs no territory. Games that 1.0.0 resumed lack it. */
  restoresTerritory?: boolean;
  dead?: Point[];
  accepted?: Colour[];
  forfeit?: Forfeit;
}

export const END_REASONS = ['count', 'resignation', 'time', 'capture'] as const;
/** @c EndReason @in rules/game.h @prefix END_ @except END_NONE */
export type EndReason = (typeof END_REASONS)[number];

export interface Outcome {
  reason: EndReason;
  /** Null for a draw. */
  winner: Colour | null;
  /** The winner's lead in a count; otherwise 0. */
  margin: Halves;
}

/** One side's points. The parts add up to the total. */
export interface Score {
  enclosed: Int;
  stones: Int;
  komi: Halves;
  handicap: Int;
  total: Halves;
}

export interface Count {
  black: Score;
  white: Score;
  /** For each point: 1 for Black, -1 for White, or 0. */
  owners: Int[];
}

/** Stones taken by each side. */
export interface Captures {
  black: Int;
  white: Int;
}

/** @c Phase @in rules/game.h @prefix PHASE_ */
export type Phase = 'playing' | 'marking' | 'over';

export interface Position {
  size: Int;
  stones: (Colour | null)[];
  toMove: Colour;
  moveCount: Int;
  lastMove: Point | null;
  captures: Captures;
  /** How many passes in a row the game ends with. */
  passes: Int;
  phase: Phase;
  dead: Point[];
  /** The board as it stands, less the dead. */
  count: Count;
  outcome: Outcome | null;
}

/** @c Legality @in rules/game.h @prefix MOVE_ @except MOVE_LEGAL */
export type Illegality = 'occupied' | 'suicide' | 'repeats' | 'off-board' | 'game-over';

export interface Refusal {
  reason: Illegality;
  /** The number of the move whose position would come back; 0 is the start. */
  repeats: Int;
}

/** @c Game @in rules/game.h */
export type GameHandle = Handle<'game'>;

export interface GameCalls {
  rulesDefault(size: Int, handicap: Int): Rules;
  rulesHandicapLimit(size: Int): Int;
  /** Replays the game, and throws if the rules refuse any of it. */
  gameOpen(played: Game): GameHandle;
  gamePlay(game: GameHandle, point: Point): Refusal | undefined;
  gameToggleDead(game: GameHandle, stone: Point): void;
  gamePosition(game: GameHandle): Position;
}
