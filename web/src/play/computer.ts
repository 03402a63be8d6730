// Moves that the computer makes: its own, and those with which it finishes a person's game.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Concession } from '../core/boundary/computer';
import { useJob } from '../core/use-job';
import type { GameRecord } from '../game/record';
import { countGame, reprieve } from '../rating/count';
import type { chooseMove } from './jobs';
import type { Table } from './table';

/** An instant reply hides the player's own move, and feels like a slap. */
const SHORTEST_TURN_MS = 550;

interface ComputerOptions {
  finishing: boolean;
  /** The coach has not yet let the player's move stand. */
  held: boolean;
}

function concededIn({ computerResigned, resignOffer }: GameRecord): Concession | null {
  if (computerResigned) return 'resignation';
  return resignOffer ? 'offer' : null;
}

export function useComputer(table: Table, { finishing, held }: ComputerOptions): void {
  const { game, play, position, yourTurn } = table;
  const rung = yourTurn ? finishing && 'finishing' : position.phase === 'playing' && game.rung;
  const decision = useJob<typeof chooseMove>(
    'play.chooseMove',
    rung && !held ? { game: play, rung, conceded: concededIn(game) } : null,
  );
  const turnBegan = useMemo(() => performance.now(), [play]);
  const current = useRef(table);
  current.current = table;

  useLayoutEffect(() => {
    if (!decision) return undefined;
    const playIt = () => {
      const { game, position, yourTurn, move, change } = current.current;
      if (!yourTurn) (decision.isClearlyWon ? countGame : reprieve)(game);
      const concession = finishing ? null : decision.concession;
      const forfeit = { loser: position.toMove, reason: 'resignation' } as const;
      if (concession === 'resignation') change({ forfeit, computerResigned: true });
      else move(decision.point, concession ? { resignOffer: 'open' } : {});
    };
    const timer = setTimeout(playIt, turnBegan + SHORTEST_TURN_MS - performance.now());
    return () => clearTimeout(timer);
  }, [decision, finishing, turnBegan]);
}
