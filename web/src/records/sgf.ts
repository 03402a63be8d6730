// Game records, as questions to the core (src/wasm/record*.c). It holds one open record at a time.
import type { Mark } from '../board/scene';
import { call } from '../core/core';
import { loadGame } from '../core/rules';
import type { Colour, Game, Outcome, Point, Position, Refusal, Rules } from '../core/types';

/** See src/sgf/problem.h. A place or a move of 0 is not known. */
export interface Problem {
  fault: string;
  line: number;
  column: number;
  move: number;
  number: number;
}

export interface Problems {
  problems: Problem[];
  problemsLeftOut: number;
}

/** What a record says about a game. A text is empty where it does not say. */
export interface GameInfo {
  players: Record<Colour, string>;
  ranks: Record<Colour, string>;
  name: string;
  event: string;
  place: string;
  date: string;
  result: string;
  rulesName: string;
  rules: Rules;
  outcome: Outcome | null;
}

export type NodeId = number;

export interface RecordedGame extends GameInfo, Problems {
  root: NodeId;
  end: NodeId;
  /** Of the main line; the first is move 1. */
  moveNodes: NodeId[];
  caveats: string[];
}

export interface Branch {
  id: NodeId;
  move?: { colour: Colour; point: Point };
}

export interface RecordNode extends Branch, Problems {
  parent?: NodeId;
  children: Branch[];
  /** Where its variation leaves the main line; its own id on the main line. */
  origin: NodeId;
  lineEnd: NodeId;
  /** Of the last move played. */
  number: number;
  position: Position;
  /** Equal for equal positions. */
  stamp: number;
  toMove: Colour;
  name: string;
  comment: string;
  marks: Mark[];
}

export const limits = () => call<{ bytes: number; moves: number }>('record_limits');

export function decodeRecord(bytes: Uint8Array): string {
  return new TextDecoder(call<string>('record_charset', bytes)).decode(bytes);
}

/** With no `games`, the only problem is the cause, and there is no information. */
export function inspectRecord(text: string): GameInfo & Problems & { games: number } {
  return call('record_inspect', text);
}

export const openRecord = (text: string) =>
  call<Problems & { games: NodeId[] }>('record_open', text);

export const gameAt = (root: NodeId) => call<RecordedGame>('record_game', root);
export const nodeAt = (id: NodeId) => call<RecordNode>('record_node', id);

/** The node of that move, which is added as a variation if it is new. */
export const playFrom = (id: NodeId, point: Point) =>
  call<NodeId | Refusal>('record_play', id, point);

/** A game that goes on from the node's position. */
export function gameFrom(id: NodeId): Game {
  type Answer = Pick<Game, 'rules' | 'moves'> & { start: Position };
  const { rules, moves, start } = call<Answer>('record_start_game', id);
  return { rules, moves, start: { stones: start.stones, toMove: start.toMove } };
}

/** The whole of the open record, with the variations that were added. */
export const recordText = () => call<string>('record_text');

/** The moves up to a node, as a record of their own, and as the end of a link. */
export const lineText = (id: NodeId) => call<string>('record_line', id);
export const lineLink = (id: NodeId) => call<string>('record_link', id);

export function readLink(link: string): { status: 'read' | 'damaged' | 'newer'; text: string } {
  return call('record_read_link', link);
}

export function gameText(game: Game, names: Record<Colour, string>, date: string): string {
  loadGame(game);
  return call('record_of_game', names.black, names.white, date);
}
