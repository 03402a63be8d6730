// Where a game stands with agreeing on dead stones.
import { positionOf } from '../core/rules';
import type { Game, Position } from '../core/types';

/** Whether dead stones will be taken off by agreement, so that none need be captured. */
export const agreesDead = (game: Game) => positionOf(game).marksDead;

/** Whether the marking was given up at most one move ago, and that move was no pass. */
export const isJustResumed = ({ resumedAt }: Game, { moveCount, passes }: Position) =>
  resumedAt !== undefined && moveCount <= resumedAt + 1 && passes === 0;
