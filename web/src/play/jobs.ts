// What the worker does for a game on this device.
import { call } from '../core/core';
import { loadGame } from '../core/rules';
import type { Game, Point } from '../core/types';

/** Leaves Hard time to decide within a second and a half. */
const THINKING_MS = 1400;
const UNLIMITED = 1e9;

export interface Decision {
  point: Point;
  hopeless: boolean;
}

/** The position as the side to move should see it before passing. See src/judge/ending.h. */
export interface Ending {
  dead: Point[];
  open: Point[];
  /** From 1 (Black's) to -1 (White's). */
  ownership: number[];
  /** Black's, in points. */
  lead: number;
  settled: boolean;
  passIsSafe: boolean;
  cost: number;
  costsGame: boolean;
}

/** Only the top rung watches the clock, so the others play alike on every device. */
export function* chooseMove(input: {
  game: Game;
  rung: number | 'finishing';
}): Generator<undefined, Decision> {
  const began = performance.now();
  loadGame(input.game);
  const rung = input.rung === 'finishing' ? 0 : input.rung;
  const timed = call<boolean>('computer_start', rung);
  for (let visits = 0; ; visits++) {
    const spent = performance.now() - began;
    const affordable = timed && visits > 0 ? ((THINKING_MS - spent) * visits) / spent : UNLIMITED;
    if (affordable < 1 || !call<boolean>('computer_think', Math.min(affordable, UNLIMITED))) break;
    yield;
  }
  return call('computer_decide');
}

export function* readEnding(game: Game): Generator<undefined, Ending> {
  loadGame(game);
  yield;
  return call('ending_read');
}
