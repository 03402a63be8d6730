// Everything that a board shows, as plain data.
import type { Colour, Point } from '../core/types';
import type { Sides } from './geometry';

export interface Mark {
  point: Point;
  /** `label` is text alone, `badge` text on a disc, `stone` a faint stone that is not really there. */
  kind: 'ring' | 'dot' | 'cross' | 'triangle' | 'square' | 'label' | 'badge' | 'stone';
  /** For a label, badge or stone. A label on a real stone numbers it. */
  text?: string;
  /** For a stone. */
  colour?: Colour;
  /** Without one, a mark is dark or light to suit what lies under it. */
  tone?: 'good' | 'bad' | 'warn' | 'info';
  /** What a screen reader adds to the intersection's name. */
  description?: string;
}

export interface Scene extends Sides {
  /** Row by row from the top left. */
  stones: readonly (Colour | null)[];
  lastMove?: Point | null;
  marks?: readonly Mark[];
  /** For each point, from 1 (surely Black's) to -1 (surely White's). */
  territory?: readonly number[];
  /** Stones to dim. */
  dead?: readonly Point[];
}

/** A scene's size and stones from rows of X (black), O (white) and dots. */
export function drawnScene(rows: readonly string[]): Scene {
  const colours: Record<string, Colour> = { X: 'black', O: 'white' };
  const cells = [...rows.join('').replaceAll(' ', '')];
  return { size: rows.length, stones: cells.map((cell) => colours[cell] ?? null) };
}
