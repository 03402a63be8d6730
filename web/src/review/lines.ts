// Between the nodes of the open record and the lines that are stored to find them again.
import type { Line } from '../game/variations';
import { type Branch, type NodeId, nodeAt, playFrom, type RecordedGame } from '../records/sgf';

export function lineTo(game: RecordedGame, number: number, id: NodeId): Line {
  const steps: Line['steps'] = [];
  let node = nodeAt(id);
  while (node.parent !== undefined && !game.moveNodes.includes(node.id)) {
    const parent = nodeAt(node.parent);
    const branch = parent.children.findIndex((child) => child.id === node.id);
    steps.unshift({ branch, point: node.move?.point ?? null });
    node = parent;
  }
  return { game: number, from: game.moveNodes.indexOf(node.id) + 1, steps };
}

/** Plays the moves that the record lacks. Where moves have since been undone, it gets less far. */
export function follow(game: RecordedGame, { from, steps }: Line): NodeId | undefined {
  let id = from === 0 ? game.root : game.moveNodes[from - 1];
  if (id === undefined) return undefined;
  for (const { branch, point } of steps) {
    const child: Branch | undefined = nodeAt(id).children[branch];
    const isThere = child && (child.move?.point ?? null) === point;
    const next: unknown = isThere ? child.id : point !== null && playFrom(id, point);
    if (typeof next !== 'number') break;
    id = next;
  }
  return id;
}
