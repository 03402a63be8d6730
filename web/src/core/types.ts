// The values that pass between the page and the C core.

export const COLOURS = ['black', 'white'] as const;
export type Colour = (typeof COLOURS)[number];

export const opponentOf = (colour: Colour): Colour => (colour === 'black' ? 'white' : 'black');

/** Row × size + column, from the top left; or PASS. */
export type Point = number;
export const PASS: Point = -1;

export const COUNTINGS = ['area', 'enclosed'] as const;

export interface Rules {
  size: number;
  komi: number;
  handicap: number;
  counting: (typeof COUNTINGS)[number];
  /** The first two passes in a row lead to marking dead stones. */
  agreeDead: boolean;
  /** Capture Go. */
  firstCapture: boolean;
}

/** What was done in a game. The core works out everything else from it. */
export interface Game {
  rules: Rules;
  /** A position to start from, in place of the empty board or the handicap. */
  start?: { stones: (Colour | null)[]; toMove: Colour };
  moves: Point[];
  /** The number of moves after which marking dead stones gave way to play. */
  resumedAt?: number;
  dead?: Point[];
  accepted?: Colour[];
  forfeit?: { loser: Colour; reason: 'resignation' | 'time' };
}

export const END_REASONS = ['count', 'resignation', 'time', 'capture'] as const;

export interface Outcome {
  reason: (typeof END_REASONS)[number];
  /** Null for a draw. */
  winner: Colour | null;
  /** The winner's lead in a count; otherwise 0. */
  margin: number;
}

/** One side's points. The parts add up to the total. */
export interface Score {
  enclosed: number;
  stones: number;
  komi: number;
  handicap: number;
  total: number;
}

export interface Position {
  size: number;
  stones: (Colour | null)[];
  toMove: Colour;
  moveCount: number;
  lastMove: Point | null;
  /** Stones taken by each side. */
  captures: Record<Colour, number>;
  /** How many passes in a row the game ends with. */
  passes: number;
  phase: 'playing' | 'marking' | 'over';
  dead: Point[];
  /** The board as it stands, less the dead. An owner is 1 for Black, -1 for White, or 0. */
  count: Record<Colour, Score> & { owners: number[] };
  outcome: Outcome | null;
}

export interface Refusal {
  reason: 'occupied' | 'suicide' | 'repeats' | 'off-board' | 'game-over';
  /** The number of the move whose position would come back; 0 is the start. */
  repeats: number;
}
