// A game in progress on this device: its record, its position, and the ways to change it.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { core } from '../core/core';
import { positionOf, rewound } from '../core/rules';
import type { Game, Point, Position } from '../core/types';
import { type GameRecord, readGame, saveGame, watchGames } from '../game/record';
import { countGame, reprieve } from '../rating/count';
import { isPractice } from '../rating/practice';

export interface Table {
  game: GameRecord;
  position: Position;
  /** The play so far and nothing else: what jobs are given, and what tells one turn from another. */
  play: Game;
  /** Whether a person at this device is to move. */
  yourTurn: boolean;
  /** Saves a change, unless another tab has changed the game meanwhile: then theirs stands. */
  change(part: Partial<GameRecord>): void;
  move(point: Point, alongside?: Partial<GameRecord>): void;
  /** Makes a running game against the computer practice. */
  noteHelp(): void;
  /** Goes back to before the last move that a person made; absent if there is none. */
  undo?: () => void;
}

function undoTarget(game: GameRecord): number | undefined {
  using replayed = core.gameOpen(game);
  return core.undoTarget(replayed, game.you);
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function useTable(opened: GameRecord): Table {
  const [game, setGame] = useState(opened);
  const { id, rules, start, moves, resumedAt, restoresTerritory, you } = game;
  useEffect(() => watchGames(() => setGame((shown) => readGame(id) ?? shown), id), [id]);

  const position = useMemo(() => positionOf(game), [game]);
  const play = useMemo(
    () => ({ rules, start, moves, resumedAt, restoresTerritory }),
    [moves.join(), resumedAt],
  );
  const toMoveIsPerson = you === null || position.toMove === you;

  function change(part: Partial<GameRecord>): void {
    const latest = readGame(id) ?? game;
    if (!same(latest, game)) {
      setGame(latest);
      return;
    }
    const saved = saveGame({ ...game, ...part });
    if (isPractice(saved) || saved.outcome?.reason === 'no-result') reprieve(saved);
    else if (saved.outcome && !game.outcome) countGame(saved);
    setGame(saved);
  }

  // Playing on, or back, answers an offer to resign and the coach.
  const answered = {
    resignOffer: game.resignOffer && 'declined',
    awaitsCoach: undefined,
  } as const;
  const kept = useMemo(() => undoTarget(game), [game]);
  const undo = (count: number) =>
    change({ ...rewound(game, count), ...answered, helped: you ? true : undefined });
  return {
    game,
    position,
    play,
    yourTurn: position.phase === 'playing' && toMoveIsPerson,
    change,
    move: (point, alongside) => change({ moves: [...moves, point], ...answered, ...alongside }),
    noteHelp: () => you && !game.outcome && !game.helped && change({ helped: true }),
    undo: kept === undefined ? undefined : () => undo(kept),
  };
}
