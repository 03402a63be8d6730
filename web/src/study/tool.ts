// What one of the study board's tools puts on the board and in the panel.
import type { ComponentChild } from 'preact';
import type { BoardProps } from '../board/board';

export interface Tool {
  board: Partial<BoardProps>;
  panel: ComponentChild;
}
