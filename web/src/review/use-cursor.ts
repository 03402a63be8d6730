// Where in the record the reader stands, and the ways to move.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Point, Refusal } from '../core/types';
import { addVariation, isLine } from '../game/variations';
import { playSound } from '../lib/sound';
import { type NodeId, nodeAt, playFrom, type RecordNode } from '../records/sgf';
import { follow, lineTo } from './lines';
import type { Subject } from './subject';

/** A numbered line on the board: instead of the move that was played, or after it. */
export type Showing = 'better' | 'best' | null;

export interface Cursor {
  node: RecordNode;
  /** The number of the last move on the main line. */
  mainNumber: number;
  /** The game has just been opened, and is seen as a whole. */
  fresh: boolean;
  showing: Showing;
  refusal?: Refusal;
  go(id: NodeId): void;
  /** To a move of the main line. */
  goToMove(number: number): void;
  /** Along the current line; back if negative. */
  step(count: number): void;
  /** To the next or the previous alternative to this node. */
  switchBranch(direction: 1 | -1): void;
  play(point: Point): void;
  show(showing: Showing): void;
}

interface Place extends Partial<Pick<Cursor, 'fresh' | 'showing' | 'refusal'>> {
  id: NodeId;
}

/** Safari refuses more than a few changes of the history a second. */
const REMEMBER_AFTER_MS = 350;

export function useCursor({ game, source, number: gameNumber, opensAt }: Subject): Cursor {
  const nodeOfMove = (number: number) => game.moveNodes[number - 1] ?? game.root;
  const [place, setPlace] = useState((): Place => {
    const line: unknown = history.state?.line;
    const id = isLine(line) ? follow(game, line) : undefined;
    return id === undefined ? { id: game[opensAt], fresh: game.moveNodes.length > 0 } : { id };
  });
  const node = useMemo(() => nodeAt(place.id), [place]);
  const mainNumber = useMemo(() => nodeAt(node.origin).number, [node.origin]);
  /** The branch last taken from each node, so that going back and forward returns along it. */
  const taken = useRef(new Map<NodeId, NodeId>()).current;

  // Coming back from a game that was tried again, or reloading, returns to the same node.
  useEffect(() => {
    if (place.fresh) return undefined;
    const here = location.hash;
    const remember = () =>
      location.hash === here &&
      history.replaceState({ line: lineTo(game, gameNumber, place.id) }, '');
    const timer = setTimeout(remember, REMEMBER_AFTER_MS);
    return () => clearTimeout(timer);
  }, [place.id, place.fresh]);

  function go(id: NodeId): void {
    taken.clear();
    setPlace({ id });
  }

  function neighbour({ id, parent, children }: RecordNode, forward: boolean): NodeId | undefined {
    if (forward) return taken.get(id) ?? children[0]?.id;
    // Once back on the main line, forward follows the game again.
    if (parent !== undefined && nodeAt(parent).origin !== parent) taken.set(parent, id);
    return parent;
  }

  function step(count: number): void {
    setPlace(({ id }) => {
      let reached = id;
      for (let left = Math.abs(count); left > 0; left--)
        reached = neighbour(nodeAt(reached), count > 0) ?? reached;
      return { id: reached };
    });
  }

  function switchBranch(direction: 1 | -1): void {
    const siblings = node.parent === undefined ? [] : nodeAt(node.parent).children;
    const other = siblings[siblings.findIndex(({ id }) => id === node.id) + direction];
    if (other) go(other.id);
  }

  function play(point: Point): void {
    const from = place.showing === 'better' ? (node.parent ?? node.id) : node.id;
    const { children } = nodeAt(from);
    const played = playFrom(from, point);
    if (typeof played !== 'number') setPlace({ ...place, refusal: played });
    else {
      const isNew = children.every(({ id }) => id !== played);
      if (isNew) addVariation(source, lineTo(game, gameNumber, played));
      go(played);
    }
    playSound(typeof played !== 'number' ? 'refused' : point < 0 ? 'pass' : 'stone');
  }

  return {
    node,
    mainNumber,
    fresh: place.fresh ?? false,
    showing: place.showing ?? null,
    refusal: place.refusal,
    go,
    goToMove: (number) => go(nodeOfMove(Math.min(number, game.moveNodes.length))),
    step,
    switchBranch,
    play,
    show: (showing) => setPlace({ id: place.id, showing }),
  };
}
