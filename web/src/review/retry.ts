// Playing on against the computer from a position of the review.
import { navigate } from '../app/router';
import type { Colour } from '../core/types';
import { type GameRecord, LEVELS, saveGame } from '../game/record';
import { randomId } from '../lib/random';
import { ladder } from '../play/ladder';
import { gameFrom, type NodeId } from '../records/sgf';

/** Against the level that played the game, if one did. A second try never moves the ladder. */
export function playOnFrom(node: NodeId, you: Colour, played?: GameRecord): void {
  const opponent = LEVELS.find((level) => level === played?.opponent) ?? 'medium';
  const { id } = saveGame({
    ...gameFrom(node),
    id: randomId(),
    created: Date.now(),
    updated: Date.now(),
    opponent,
    rung: ladder()[opponent],
    you,
    outcome: null,
  });
  navigate(`/play/${id}`);
}
