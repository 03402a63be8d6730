// Where a game stands with agreeing on dead stones.
import type { Game, Position } from '../core/types';

/** Whether dead stones will be taken off by agreement, so that none need be captured. */
export const agreesDead = ({ rules, resumedAt }: Game) =>
  rules.agreeDead && resumedAt === undefined;

/** Whether the marking was given up at most one move ago, and that move was no pass. */
export const isJustResumed = ({ resumedAt }: Game, { moveCount, passes }: Position) =>
  resumedAt !== undefined && moveCount <= resumedAt + 1 && passes === 0;
