// An online game as the board shows it: the server's state, and the player's stone on its way.
import { useMemo } from 'preact/hooks';
import { positionOf, refusalOf } from '../core/rules';
import { PASS, type Point, type Position } from '../core/types';
import type { GameRecord } from '../game/record';
import { nameOf, pointOf, recordOf } from './record';
import { isSending, type Session } from './session';

export interface Table extends Session {
  game: GameRecord;
  position: Position;
  /** A stone that is shown although the server has not confirmed it. */
  unconfirmed?: Point;
  yourTurn: boolean;
  move(point: Point): void;
}

/** A pass is not shown early, as it might end the game. */
function stoneOnItsWay({ unsent, state, you }: Session): Point | undefined {
  for (const { change, moveCount } of unsent) {
    if (change.type !== 'move' || moveCount !== state.moveCount || state.turn !== you) continue;
    const point = pointOf(change.point, state.settings.size);
    if (point !== PASS && !refusalOf(recordOf(state, you), point)) return point;
  }
  return undefined;
}

export function useTable(session: Session): Table {
  const { state, you } = session;
  const unconfirmed = stoneOnItsWay(session);
  const [game, position] = useMemo(() => {
    const record = recordOf(state, you);
    if (unconfirmed !== undefined) record.moves.push(unconfirmed);
    return [record, positionOf(record)] as const;
  }, [state, you, unconfirmed]);
  return {
    ...session,
    game,
    position,
    unconfirmed,
    yourTurn: you !== null && state.turn === you && !isSending(session, 'move', 'resign'),
    move: (point) => session.act({ type: 'move', point: nameOf(point, position.size) }),
  };
}
