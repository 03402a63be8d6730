// Game records, as questions to the core. The screens look at one at a time: the open record.
import type { NodeId, RecordContents, RecordHandle } from '../core/boundary/records';
import { core } from '../core/core';
import type { Colour, Game, Point, Refusal, Rules } from '../core/types';

export type {
  Branch,
  GameInfo,
  NodeId,
  Problem,
  Problems,
  RecordedGame,
  RecordNode,
} from '../core/boundary/records';

const parsed = (text: string) => core.recordOpen(new TextEncoder().encode(text));

/** The engine declines these. */
export const isRectangle = ({ columns, rows }: Rules) => columns + rows > 0;

/** Until one is opened, a call about it is refused for want of a handle. */
let opened: RecordHandle;

export function openRecord(text: string): RecordContents {
  using _previous = opened;
  opened = parsed(text);
  return core.recordContents(opened);
}

export const openedRecord = () => opened;

export const gameAt = (root: NodeId) => core.recordGame(opened, root);
export const nodeAt = (id: NodeId) => core.recordNode(opened, id);

/** The node of that move, which is added as a variation if it is new. */
export function playFrom(id: NodeId, point: Point): NodeId | Refusal {
  const { node, refusal } = core.recordPlay(opened, id, point);
  return refusal ?? node;
}

/** A game that goes on from the node's position. */
export const gameFrom = (id: NodeId) => core.recordStartGame(opened, id);

/** The whole of the open record, with the variations that were added. */
export const recordText = () => core.recordText(opened);

/** The moves up to a node, as a record of their own, and as the end of a link. */
export const lineText = (id: NodeId) => core.recordLine(opened, id);
export const lineLink = (id: NodeId) => core.recordLink(opened, id);

export const readLink = (link: string) => core.recordReadLink(link);

export function gameText(game: Game, names: Record<Colour, string>, date: string): string {
  using replayed = core.gameOpen(game);
  return core.recordOfGame(replayed, names, date);
}
