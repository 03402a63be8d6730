// Playing on against the computer from a position of the review.
import { navigate } from '../app/router';
import type { Colour } from '../core/types';
import { type GameRecord, saveGame } from '../game/record';
import { randomId } from '../lib/random';
import { ladder } from '../play/ladder';
import { gameFrom, type NodeId } from '../records/sgf';

/** Against the very opponent that played the game, if the computer did. */
export function playOnFrom(node: NodeId, you: Colour, played?: GameRecord): void {
  const { opponent, rung } =
    played?.rung === undefined ? ({ opponent: 'medium', rung: ladder().medium } as const) : played;
  const { id } = saveGame({
    ...gameFrom(node),
    id: randomId(),
    created: Date.now(),
    updated: Date.now(),
    opponent,
    rung,
    secondTry: true,
    you,
    outcome: null,
  });
  navigate(`/play/${id}`);
}
