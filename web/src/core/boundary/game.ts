// The rules, and a game under them: src/wasm/rules.c and game*.c.
import type { Halves, Handle, Int, Point } from './scalars';

export const COLOURS = ['black', 'white'] as const;
/** @c Colour @in rules/point.h @absent EMPTY */
export type Colour = (typeof COLOURS)[number];

/** Those that our own rules offer. */
export const COUNTINGS = ['area', 'enclosed'] as const;
/** @c Counting @in rules/rules.h @prefix COUNTING_ */
export type Counting = 'area' | 'enclosed' | 'territory';

/** @c KoRule @in rules/rules.h @prefix KO_ */
export type KoRule = 'positional' | 'situational' | 'simple';

/** @c Compensation @in rules/rules.h @prefix COMPENSATION_ */
export type Compensation = 'each' | 'all-but-one' | 'none';

export const RULESETS = [
  'nefes',
  'japanese',
  'korean',
  'chinese',
  'aga',
  'new-zealand',
  'tromp-taylor',
] as const;
/** @c Ruleset @in rules/rules.h @prefix RULESET_ */
export type Ruleset = (typeof RULESETS)[number];

/**
 * The core's own struct, so src/wasm never names an option. Rules that were stored before an option
 * existed lack it, which stands for zero.
 * @c Rules @in rules/rules.h @missing zero
 */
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
  suicide: boolean;
  ko: KoRule;
  compensation: Compensation;
  /** The preset that they came from. */
  ruleset: Ruleset;
  /** The shorter side of a rectangle, which only a record can have; otherwise 0. */
  columns: Int;
  rows: Int;
}

/** An option as players are told of it. @c RuleTerm @in rules/options.h */
export interface RuleTerm {
  name: string;
  /** A choice's word, or `on` or `off`. Without one, it is a number. */
  choice?: string;
  number: number;
  /** Ends its key `game.summary.`, unless it goes without saying. */
  summary?: string;
}

export interface Arrangement {
  stones: (Colour | null)[];
  toMove: Colour;
  /** Some stones have no liberties. Only 1.0.0 began games so; any other such start is refused. */
  breathless?: boolean;
}

/** @c EndReason @in rules/game.h @prefix END_ @except END_NONE END_COUNT END_CAPTURE END_NO_RESULT */
export type ForfeitReason = 'resignation' | 'time' | 'forfeit';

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

export const END_REASONS = [
  'count',
  'resignation',
  'time',
  'capture',
  'forfeit',
  'no-result',
] as const;
/** @c EndReason @in rules/game.h @prefix END_ @except END_NONE */
export type EndReason = (typeof END_REASONS)[number];

export interface Outcome {
  reason: EndReason;
  /** Null for a draw, and for no result. */
  winner: Colour | null;
  /** The winner's lead in a count; otherwise 0. */
  margin: Halves;
}

/** One term of the sum that makes the totals. */
export interface CountPart {
  /** Ends its key `game.score.`. */
  name: string;
  black: Halves;
  white: Halves;
}

export interface Score {
  total: Halves;
}

export interface Count {
  black: Score;
  white: Score;
  parts: CountPart[];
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
  /** Both are `size`, but for a rectangle: that is the top left of the square, whose rest is empty. */
  columns: Int;
  rows: Int;
  stones: (Colour | null)[];
  toMove: Colour;
  moveCount: Int;
  lastMove: Point | null;
  captures: Captures;
  /** How many passes in a row the game ends with. */
  passes: Int;
  phase: Phase;
  /** Two passes would lead to marking dead stones, so that none need be captured. */
  marksDead: boolean;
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
  /** With every option and nothing else. Throws unless a game can start under them. */
  rulesChecked(rules: Rules): Rules;
  rulesForNewGame(rules: Rules): Rules;
  /** These two bring the usual komi with them, unless the player has set their own. */
  rulesSwitchedTo(rules: Rules, ruleset: Ruleset): Rules;
  rulesWithHandicap(rules: Rules, handicap: Int): Rules;
  rulesEqual(one: Rules, other: Rules): boolean;
  rulesHandicapLimit(size: Int): Int;
  rulesCountStones(rules: Rules): boolean;
  rulesCountPrisoners(rules: Rules): boolean;
  rulesIsCaptureGo(rules: Rules): boolean;
  rulesTerms(rules: Rules): RuleTerm[];
  /** Replays the game, and throws if the rules refuse any of it. */
  gameOpen(played: Game): GameHandle;
  gamePlay(game: GameHandle, point: Point): Refusal | undefined;
  gameToggleDead(game: GameHandle, stone: Point): void;
  gamePosition(game: GameHandle): Position;
}
