// What is under review, wherever it came from.
import type { GameRecord } from '../game/record';
import type { Source } from '../game/variations';
import type { RecordFile } from '../records/open-as';
import type { Problems, RecordedGame } from '../records/sgf';

export interface Subject {
  /** In the record that is open in the core. */
  game: RecordedGame;
  /** Those of the record's text, as against those of this game's moves. */
  textProblems: Problems;
  /** What its variations are kept under. */
  source: Source;
  /** Of the game in a collection, from 1. */
  number: number;
  fileName: string;
  /** If it can be opened again in another charset. */
  file?: RecordFile;
  /** Where the back arrow leads. */
  back: string;
  /** A game that was just played is remembered by its end; a record is read from its start. */
  opensAt: 'root' | 'end';
  /** If it was played here. */
  played?: GameRecord;
}
