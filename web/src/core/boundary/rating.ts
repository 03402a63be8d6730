// The computer's rungs, and the player's rating against them: src/wasm/ladder.c.
import type { Colour, GameHandle } from './game';
import type { Int } from './scalars';

/** The rung of each named level, of which Hard is the top. */
export interface Ladder {
  easy: Int;
  medium: Int;
  hard: Int;
}

/** @c Odds @in rating/odds.h */
export interface Odds {
  size: Int;
  headStartHalves: Int;
}

export const RATED_RESULTS = ['won', 'drawn', 'lost', 'abandoned', 'losing'] as const;
/** @c RatedResult @in rating/career.h @prefix RATED_ */
export type RatedResult = (typeof RATED_RESULTS)[number];

/** @c RatedGame @in rating/career.h */
export interface RatedGame {
  /** In seconds since 1970. */
  time: number;
  rung: Int;
  odds: Odds;
  result: RatedResult;
}

export interface RatingGrade {
  rating: Int;
  /** A dan rank; a kyu rank if negative. */
  rank: Int;
}

/** A rung, and how the player has done against it. */
export interface RungRecord extends RatingGrade {
  rung: Int;
  wins: Int;
  draws: Int;
  losses: Int;
  hasBadge: boolean;
}

/** What a game that counts has done. */
export interface RatingStep {
  /** Its place among the games given. */
  game: Int;
  rating: Int;
  earnsBadge: boolean;
}

export interface RatingStanding extends RatingGrade {
  provisional: boolean;
  /** The rating before any game. */
  first: Int;
  /** The rung that suits the rating. */
  adaptive: Int;
  /** The rung to beat next, unless all are beaten. */
  next?: Int;
  rungs: RungRecord[];
  steps: RatingStep[];
}

export interface RatingCalls {
  ladderDescribe(): Ladder;
  /** Nothing for a game that cannot be rated. */
  ratingOdds(game: GameHandle, player: Colour): Odds | undefined;
  /** `games` are in order of time. `reached` is where release 1.0.0's ladder stood. */
  ratingStanding(reached: Int, games: RatedGame[], now: number): RatingStanding;
}
