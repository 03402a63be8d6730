// The study board: src/wasm/study*.c, over src/study.
import type { EngineHandle } from './engine';
import type { Colour, Game, Refusal } from './game';
import type { GameInfo, NodeId, RecordedMove, RecordHandle, RecordNode } from './records';
import type { Grade, Sentence } from './review';
import type { Halves, Handle, Hundredths, Int, Point, Tenths } from './scalars';

/** One game as SGF, and a node of it: its index in a walk with parents first. */
export interface StudyExcerpt {
  sgf: string;
  place: Int;
}

/** Why the engine says nothing about a position. */
export type Obstacle = 'breathless' | 'rectangle';

export interface StudyView {
  node: RecordNode;
  info: GameInfo;
  place: Int;
  canUndo: boolean;
  canRedo: boolean;
  obstacle?: Obstacle;
}

/** See src/study/outline.h. */
export interface TreeCell {
  id: NodeId;
  column: Int;
  row: Int;
  parentRow: Int;
  /** Of its move. */
  colour?: Colour;
  number: Int;
  hasComment: boolean;
}

export interface StudyPlay {
  /** False if the study has grown too large, as every edit answers. */
  fits: boolean;
  refusal?: Refusal;
}

/** @c Pen @in study/marks.h @prefix PEN_ */
export type Pen = 'triangle' | 'square' | 'ring' | 'cross' | 'letter' | 'number' | 'arrow' | 'line';

/** See src/study/figure.h. */
export interface NumberableMoves {
  most: Int;
  usual: Int;
}

export interface NumberedMove extends RecordedMove {
  number: Int;
  isNote: boolean;
}

export interface NumberedPosition {
  before: (Colour | null)[];
  moves: NumberedMove[];
}

/** A position of a study, for the worker: the line that leads to it, as SGF. */
export interface StudyPosition {
  line: string;
  toMove: Colour;
}

export interface PricedMove {
  point: Point;
  cost: Tenths;
  grade: Grade;
  /** How play would go on, beginning with `point`. */
  line: Point[];
}

export interface Appraisal {
  lead: Sentence;
  ownership: Hundredths[];
  /** The engine's own first. */
  moves: PricedMove[];
  /** From 0 to 1. */
  progress: number;
}

/** @c LifeStatus @in study/life.h @prefix LIFE_ */
export type LifeStatus = 'unclear' | 'alive' | 'seki' | 'ko' | 'dead' | 'unsettled';

/** @c Certainty @in study/life.h @prefix CERTAINTY_ */
export type Certainty = 'estimated' | 'proved-if-walled' | 'proved';

export interface LifeProspect {
  first: Colour;
  status: LifeStatus;
  certainty: Certainty;
  line: Point[];
  wall: Point[];
}

export interface LifeVerdict {
  stones: Point[];
  status: LifeStatus;
  certainty: Certainty;
  /** The owner's, then the attacker's. */
  prospects: LifeProspect[];
}

export type StudyHandle = Handle<'study'>;
export type AppraiserHandle = Handle<'appraiser'>;

export interface StudyCalls {
  /** The game that holds the node. */
  studyExcerpt(record: RecordHandle, id: NodeId): StudyExcerpt;
  /** Throws unless the text holds a game. */
  studyOpen(text: Uint8Array, place: Int): StudyHandle;
  studyView(study: StudyHandle): StudyView;
  /** By place. */
  studyTree(study: StudyHandle): TreeCell[];
  studyText(study: StudyHandle): string;
  studyPosition(study: StudyHandle): StudyPosition;
  studyStartGame(study: StudyHandle): Game;
  studyNumberable(study: StudyHandle): NumberableMoves;
  studyFigure(study: StudyHandle, count: Int, fromOne: boolean): NumberedPosition;

  studyGo(study: StudyHandle, id: NodeId): void;
  studyStep(study: StudyHandle, count: Int): void;
  studySwitchLine(study: StudyHandle, direction: Int): void;

  studyUndo(study: StudyHandle): boolean;
  studyRedo(study: StudyHandle): boolean;
  /** If it is not the turn of `first`, the turn is first given to that side. */
  studyPlay(study: StudyHandle, first: Colour, points: Point[]): StudyPlay;
  studySetStone(study: StudyHandle, point: Point, colour: Colour | null): boolean;
  studySetTurn(study: StudyHandle, colour: Colour): boolean;
  studySetComment(study: StudyHandle, text: string): boolean;
  studySetName(study: StudyHandle, text: string): boolean;
  studySetKomi(study: StudyHandle, komi: Halves): boolean;
  studyMark(study: StudyHandle, pen: Pen, from: Point, point: Point): boolean;
  studyClearMarks(study: StudyHandle): boolean;
  studyPromote(study: StudyHandle): boolean;
  studyDelete(study: StudyHandle): boolean;

  /** Turns the search to the position. The moves that were `tried` there get a price too. */
  appraiserOpen(position: StudyPosition, tried: Point[], engine: EngineHandle): AppraiserHandle;
  /** False once it has looked enough. */
  appraiserVisit(appraiser: AppraiserHandle, engine: EngineHandle): boolean;
  appraiserRead(appraiser: AppraiserHandle, engine: EngineHandle): Appraisal;
  studyLife(position: StudyPosition, stone: Point, engine: EngineHandle): LifeVerdict;
}
