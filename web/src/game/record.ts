// Games as they are kept: each under its own key, `game.<id>`, finished or not. The latest are at
// hand in localStorage, and are read and written at once; archived.ts has the rest.
import { useEffect, useState } from 'preact/hooks';
import { isRules, obeysRules, positionOf, rulesForNewGame } from '../core/rules';
import { COLOURS, type Colour, END_REASONS, type Game, type Outcome, PASS } from '../core/types';
import {
  type Fields,
  integer,
  isBoolean,
  isNumber,
  isString,
  listOf,
  nullable,
  oneOf,
  optional,
  shape,
} from '../lib/guards';
import {
  type Format,
  keysStartingWith,
  load,
  remove,
  type StorageProblem,
  save,
  saveOrDrop,
  watch,
} from '../lib/storage';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
const OPPONENTS = [...LEVELS, 'adaptive', 'animal', 'friend', 'online'] as const;

/** `animal` is a rung that the player chose. `friend` shares this device. */
export type Opponent = (typeof OPPONENTS)[number];

export interface GameRecord extends Game {
  id: string;
  /** In milliseconds since 1970. */
  created: number;
  updated: number;
  opponent: Opponent;
  /** The colour of the person at this device; null if they play both, or only watch. */
  you: Colour | null;
  /** The computer's rung on the ladder. */
  rung?: number;
  /** Names that the players gave themselves. */
  names?: Partial<Record<Colour, string>>;
  /** The computer offers to resign once in a game. */
  resignOffer?: 'open' | 'declined';
  /** It resigns once too. That stays so if the player goes on to a count. */
  computerResigned?: boolean;
  /** The computer was asked to finish it while much was open. It does not move the ladder. */
  handedOver?: boolean;
  /** The coach has yet to let the last move stand. Kept here so that every tab waits for it. */
  awaitsCoach?: boolean;
  /** Taken up from a position of the review. It does not move the ladder. */
  secondTry?: boolean;
  /** The player took a hint or took back a move, which makes it practice. */
  helped?: boolean;
  /** Null while the game goes on. */
  outcome: Outcome | null;
}

export { isRules };
export const isColour = oneOf(COLOURS);
const isPoint = integer(PASS, 19 * 19 - 1);

const GAME_FIELDS: Fields<Game> = {
  rules: isRules,
  start: optional(
    shape({
      stones: listOf(nullable(isColour)),
      toMove: isColour,
      breathless: optional(isBoolean),
    }),
  ),
  moves: listOf(isPoint),
  resumedAt: optional(isNumber),
  restoresTerritory: optional(isBoolean),
  dead: optional(listOf(isPoint)),
  accepted: optional(listOf(isColour)),
  forfeit: optional(shape({ loser: isColour, reason: oneOf(['resignation', 'time']) })),
};

/** In shape alone: it may yet break the rules. */
export const isGame = shape<Game>(GAME_FIELDS);

const hasRecordShape = shape<GameRecord>({
  id: isString,
  created: isNumber,
  updated: isNumber,
  opponent: oneOf(OPPONENTS),
  you: nullable(isColour),
  rung: optional(integer(1, 99)),
  names: optional(shape({ black: optional(isString), white: optional(isString) })),
  resignOffer: optional(oneOf(['open', 'declined'])),
  computerResigned: optional(isBoolean),
  handedOver: optional(isBoolean),
  awaitsCoach: optional(isBoolean),
  secondTry: optional(isBoolean),
  helped: optional(isBoolean),
  ...GAME_FIELDS,
  outcome: nullable(
    shape({ reason: oneOf(END_REASONS), winner: nullable(isColour), margin: isNumber }),
  ),
});

export const PREFIX = 'game.';
export const FORMAT: Format<GameRecord> = { version: 1, accepts: hasRecordShape };

/**
 * Release 1.0.0 played on from records whose set-up stones had no liberties. No game starts so now,
 * but those keep every stone, or their moves and results would change.
 */
export function migrated(game: GameRecord): GameRecord {
  const { rules, start } = game;
  const isRefused = start && !obeysRules({ rules, start, moves: [] });
  return isRefused ? { ...game, start: { ...start, breathless: true } } : game;
}

export function isPlayableGame(value: unknown): value is GameRecord {
  return hasRecordShape(value) && obeysRules(migrated(value));
}

/** A game at hand, which is sure to replay. */
export function readGame(id: string): GameRecord | undefined {
  const game = load(PREFIX + id, { ...FORMAT, accepts: isPlayableGame });
  return game && migrated(game);
}

/** Any game, however old. */
export async function fetchGame(id: string): Promise<GameRecord | undefined> {
  return readGame(id) ?? (await import('./archived')).archivedGame(id);
}

/** Stamps the record with the time and its outcome, and returns it as saved. */
export function saveGame(game: GameRecord): GameRecord {
  const rules = game.moves.length === 0 ? rulesForNewGame(game.rules) : game.rules;
  const saved = { ...game, rules, updated: Date.now(), outcome: positionOf(game).outcome };
  save(PREFIX + game.id, FORMAT, saved);
  return saved;
}

/** Saves a game from elsewhere as it is, with its own dates. */
export function importGame(game: GameRecord): StorageProblem | null {
  return saveOrDrop(PREFIX + game.id, FORMAT, game);
}

/** Nobody has moved in it. The next new game clears such games away. */
export const isEmpty = ({ start, moves, outcome }: GameRecord) =>
  !start && moves.length === 0 && !outcome;

/** For a game that nobody has moved in, which is never archived. */
export function deleteGame(id: string): void {
  remove(PREFIX + id);
}

/** Those at hand, latest first. They are not replayed: use readGame for that. */
export function listGames(): GameRecord[] {
  return keysStartingWith(PREFIX)
    .flatMap((key) => load(key, FORMAT) ?? [])
    .sort((a, b) => b.updated - a.updated);
}

/** Calls back when another tab changes the game, or any game if no id is given. */
export function watchGames(changed: () => void, id = ''): () => void {
  return watch(PREFIX + id, changed);
}

/** The list, following other tabs, and a function that reads it again. */
export function useGames(): [GameRecord[], () => void] {
  const [games, setGames] = useState(listGames);
  const refresh = () => setGames(listGames());
  useEffect(() => watchGames(refresh), []);
  return [games, refresh];
}
