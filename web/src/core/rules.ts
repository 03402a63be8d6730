// The rules, as questions about a Game. Each is answered by replaying it in the core.
import { core } from './core';
import type { Game, Point, Position, Refusal, Rules, Ruleset, RuleTerm } from './types';

function succeeds(call: () => unknown): boolean {
  try {
    call();
    return true;
  } catch {
    return false;
  }
}

export function obeysRules(game: Game): boolean {
  return succeeds(() => {
    using _ = core.gameOpen(game);
  });
}

/** The rules among the fields of `value`, with any option that is newer than it. */
export const rulesIn = (value: Rules): Rules => core.rulesChecked(value);

/** Whether a game can start under them. */
export const isRules = (value: unknown): value is Rules => succeeds(() => rulesIn(value as Rules));

export function positionOf(game: Game): Position {
  using replayed = core.gameOpen(game);
  return core.gamePosition(replayed);
}

/** Why the side to move may not play there, if it may not. */
export function refusalOf(game: Game, point: Point): Refusal | undefined {
  using replayed = core.gameOpen(game);
  return core.gamePlay(replayed, point);
}

/** Whether the ending is worth reading before anyone asks. */
export function mayBeNearEnd(game: Game): boolean {
  using replayed = core.gameOpen(game);
  return core.endingMayBeNear(replayed);
}

/** The dead stones once the chain at `stone` is toggled. */
export function deadAfterToggle(game: Game, stone: Point): Point[] {
  using replayed = core.gameOpen(game);
  core.gameToggleDead(replayed, stone);
  return core.gamePosition(replayed).dead;
}

/** The game as it was after `count` moves. */
export function rewound<G extends Game>(game: G, count: number): G {
  return {
    ...game,
    moves: game.moves.slice(0, count),
    resumedAt: game.resumedAt !== undefined && game.resumedAt <= count ? game.resumedAt : undefined,
    dead: undefined,
    accepted: undefined,
    forfeit: undefined,
  };
}

export const handicapLimit = (size: number): number => core.rulesHandicapLimit(size);

/** These two bring the usual komi with them, unless the player has set their own. */
export const switchedTo = (rules: Rules, ruleset: Ruleset): Rules =>
  core.rulesSwitchedTo(rules, ruleset);
export const withHandicap = (rules: Rules, handicap: number): Rules =>
  core.rulesWithHandicap(rules, handicap);

export const defaultRules = (size = 9): Rules => core.rulesDefault(size, 0);

/** Capture Go drops its komi. */
export const rulesForNewGame = (rules: Rules): Rules => core.rulesForNewGame(rules);

export const sameRules = (one: Rules, other: Rules): boolean => core.rulesEqual(one, other);

/** Whether a stone on the board is a point. */
export const countsStones = (rules: Rules): boolean => core.rulesCountStones(rules);

export const countsPrisoners = (rules: Rules): boolean => core.rulesCountPrisoners(rules);

export const isCaptureGo = (rules: Rules): boolean => core.rulesIsCaptureGo(rules);

/** The options that bear on a game, other than its size. */
export const termsOf = (rules: Rules): RuleTerm[] => core.rulesTerms(rules);
