// Game records: src/wasm/record*.c. A record's text arrives as UTF-8, since it may hold a NUL.
import type { Colour, Game, GameHandle, Outcome, Position, Refusal, Rules } from './game';
import type { Sentence } from './review';
import type { Handle, Int, Point, Unsigned } from './scalars';

/** See src/sgf/problem.h. A place or a move of 0 is not known. */
export interface Problem {
  fault: string;
  line: Int;
  column: Int;
  move: Int;
  number: Int;
  charset?: string;
}

export interface Problems {
  problems: Problem[];
  problemsLeftOut: Int;
}

export interface Sides {
  black: string;
  white: string;
}

/** What a record says about a game. A text is empty where it does not say. */
export interface GameInfo {
  players: Sides;
  ranks: Sides;
  name: string;
  event: string;
  place: string;
  date: string;
  result: string;
  rulesName: string;
  rules: Rules;
  outcome: Outcome | null;
}

export type NodeId = Int;

/** Without any games, the only problem is the cause. */
export interface RecordContents extends Problems {
  /** Their roots. */
  games: NodeId[];
}

/** Without any games, the only problem is the cause. */
export interface Imported extends Problems {
  games: Int;
  /** The text was not plain SGF, so it is the record's own text that can be opened again. */
  isConverted: boolean;
}

export interface RecordedGame extends GameInfo, Problems {
  root: NodeId;
  end: NodeId;
  /** Of the main line; the first is move 1. */
  moveNodes: NodeId[];
  caveats: Sentence[];
}

export interface RecordedMove {
  colour: Colour;
  point: Point;
}

export interface Branch {
  id: NodeId;
  move?: RecordedMove;
}

export type MarkupKind = 'triangle' | 'square' | 'ring' | 'cross' | 'label';

export interface Markup {
  kind: MarkupKind;
  point: Point;
  text?: string;
}

export type StrokeKind = 'arrow' | 'line';

export interface Stroke {
  kind: StrokeKind;
  from: Point;
  to: Point;
}

export interface Drawing {
  marks: Markup[];
  strokes: Stroke[];
  dimmed: Point[];
  /** The points to show; none for the whole board. */
  view: Point[];
}

/** Its problems are its own, not its line's. */
export interface RecordNode extends Branch, Problems, Drawing {
  parent?: NodeId;
  children: Branch[];
  /** Where its variation leaves the main line; its own id on the main line. */
  origin: NodeId;
  lineEnd: NodeId;
  /** Of the last move played. */
  number: Int;
  position: Position;
  /** Equal for equal positions. */
  stamp: Unsigned;
  toMove: Colour;
  name: string;
  comment: string;
}

export interface RecordPlay {
  /** Of the move; if that is refused, the node that it was tried from. */
  node: NodeId;
  refusal?: Refusal;
}

/** See src/formats/archive.h. */
export interface RecordLimits {
  bytes: Int;
  zipBytes: Int;
  zipMembers: Int;
  unpackedBytes: Int;
}

/** See src/sgf/encoding.h. */
export interface Charset {
  name: string;
  script: string;
}

export interface Encoding {
  charset: string;
  /** The warning to give if some bytes mean nothing in it. */
  fault: string;
}

/** @c LinkStatus @in review/link.h @prefix LINK_ */
export type LinkStatus = 'read' | 'damaged' | 'newer';

export interface LinkContents {
  status: LinkStatus;
  text: string;
}

export type RecordHandle = Handle<'record'>;

export interface RecordCalls {
  recordLimits(): RecordLimits;
  recordCharsets(): Charset[];
  /** The one that was `chosen`, if that is known; or else the record's own. */
  recordEncoding(bytes: Uint8Array, chosen: string | undefined): Encoding;
  /** By a file's first four bytes. */
  recordIsZip(start: Uint8Array): boolean;
  /** Whether a member of a zip is a record, by its name. */
  recordIsNamed(path: string): boolean;
  /** If the text is a link: see src/formats/game_link.h. */
  recordLinkServer(text: string): string | undefined;
  /** The first takes any format, as it arrives; the second takes SGF, as it is kept. */
  recordImport(text: Uint8Array): RecordHandle;
  recordOpen(text: Uint8Array): RecordHandle;
  recordImported(record: RecordHandle): Imported;
  recordContents(record: RecordHandle): RecordContents;
  recordGame(record: RecordHandle, rootId: NodeId): RecordedGame;
  recordNode(record: RecordHandle, id: NodeId): RecordNode;
  /** Follows the move, or adds it as a variation if it is new. */
  recordPlay(record: RecordHandle, id: NodeId, point: Point): RecordPlay;
  /** A game that goes on from the node's position. */
  recordStartGame(record: RecordHandle, id: NodeId): Game;
  /** The whole record, with the variations that were added. */
  recordText(record: RecordHandle): string;
  /** The moves up to a node, as a record of their own, and as the end of a link. */
  recordLine(record: RecordHandle, id: NodeId): string;
  recordLink(record: RecordHandle, id: NodeId): string;
  /** For a whole record, with its variations and comments. */
  recordTextLink(sgf: string): string;
  recordReadLink(link: string): LinkContents;
  recordOfGame(game: GameHandle, names: Sides, date: string): string;
}
