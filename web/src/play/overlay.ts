// How a part of the game screen, such as the coach, asks for room in the panel and on the board.
import type { ComponentChild } from 'preact';
import type { Scene } from '../board/scene';
import type { NoticeProps } from '../game/notice';

export interface Overlay {
  notice?: NoticeProps;
  /** Takes the whole panel. */
  prompt?: ComponentChild;
  /** Replaces parts of what the board shows. */
  scene?: Partial<Scene>;
}
