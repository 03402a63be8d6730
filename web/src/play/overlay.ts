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

/** Both scenes at once. Where both mark a point, the upper one's mark is shown. */
export function layered({ scene: lower }: Overlay, { scene: upper }: Overlay): Overlay['scene'] {
  if (!upper?.marks) return { ...lower, ...upper };
  const taken = new Set(upper.marks.map(({ point }) => point));
  const free = lower?.marks?.filter(({ point }) => !taken.has(point)) ?? [];
  return { ...lower, ...upper, marks: [...free, ...upper.marks] };
}
