// The player's own mistakes: the costliest as puzzles, and what kinds each game had.
import type { Slip } from '../core/boundary/mistakes';
import { isCaptureGo } from '../core/rules';
import type { Game } from '../core/types';
import { type GameRecord, isGame } from '../game/record';
import { integer, isNumber, isString, listOf, shape } from '../lib/guards';
import { load, stored } from '../lib/storage';
import { isAttempts, mergedAttempts, type Row } from '../puzzles/attempts';

export interface OwnPuzzle {
  /** The game's, and the move's number. */
  id: string;
  /** Up to the move before. */
  game: Game;
  slip: Slip;
  /** The first is the move in the game itself, which puts it among the repeats. */
  tries: Row[];
}

export interface Sheet {
  /** The game's. */
  id: string;
  /** When it ended, in seconds. */
  time: number;
  faults: string[];
}

/** Both lists go from the latest back. */
export interface Notebook {
  games: Sheet[];
  slips: OwnPuzzle[];
}

/** Older ones make way, so that the repeats stay few enough to get through. */
const MOST_GAMES = 60;
const MOST_SLIPS = 60;

const isPoint = integer(-1, 19 * 19 - 1);

export const isNotebook = shape<Notebook>({
  games: listOf(shape<Sheet>({ id: isString, time: isNumber, faults: listOf(isString) })),
  slips: listOf(
    shape<OwnPuzzle>({
      id: isString,
      game: isGame,
      slip: shape<Slip>({
        number: integer(1, 9999),
        played: isPoint,
        better: isPoint,
        loss: isNumber,
      }),
      tries: isAttempts,
    }),
  ),
});

const FORMAT = { version: 1, accepts: isNotebook };
const EMPTY: Notebook = { games: [], slips: [] };

export const notebook = stored('mistakes', FORMAT, EMPTY);

export const madeAt = ({ tries }: OwnPuzzle) => tries[0]?.[1] ?? 0;

export function mergedNotebooks(here: Notebook, more: Notebook): Notebook {
  const games = new Map([...more.games, ...here.games].map((sheet) => [sheet.id, sheet]));
  const slips = new Map(here.slips.map((puzzle) => [puzzle.id, puzzle]));
  for (const puzzle of more.slips) {
    const known = slips.get(puzzle.id) ?? puzzle;
    slips.set(puzzle.id, { ...known, tries: mergedAttempts(known.tries, puzzle.tries) });
  }
  return {
    games: [...games.values()].sort((a, b) => b.time - a.time).slice(0, MOST_GAMES),
    slips: [...slips.values()].sort((a, b) => madeAt(b) - madeAt(a)).slice(0, MOST_SLIPS),
  };
}

/** Read afresh, as a tab that has slept may not have heard of another's notes. */
export function note(more: Partial<Notebook>): void {
  notebook.set(mergedNotebooks(load('mistakes', FORMAT) ?? EMPTY, { ...EMPTY, ...more }));
}

/** The player's own finished games of Go are read, unless the notebook has moved on past them. */
export function isUnread({ games }: Notebook, game: GameRecord): boolean {
  const oldest = games[MOST_GAMES - 1]?.time ?? 0;
  return (
    hasOwnMoves(game) && game.updated / 1000 > oldest + 1 && !games.some(({ id }) => id === game.id)
  );
}

export const hasOwnMoves = ({ outcome, you, rules, handedOver }: GameRecord) =>
  outcome !== null && you !== null && !handedOver && !isCaptureGo(rules);

export const isMended = ({ tries }: OwnPuzzle) => tries.some(([, , solved]) => solved);

export const slipsOfGame = ({ slips }: Notebook, id: string) =>
  slips.filter((puzzle) => puzzle.id.startsWith(`${id}-`));
