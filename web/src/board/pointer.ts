// Mouse and touch on a board. A mouse hovers and clicks. A finger previews, may slide to adjust,
// and plays by tapping the preview; there is no timer. A point that was just chosen is held, so
// that a second tap does not mark a group alive again.
import type { TargetedMouseEvent, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Point } from '../core/types';
import { hold, isHeld } from '../ui/presses';
import { columnOf, nearestPoint, rowOf, type Sides } from './geometry';

/** How far from the preview, in lines, a second tap may land. Fingers are wider than points. */
const TAP_TOLERANCE = 0.7;

const LONG_PRESS_MS = 400;

export interface Aim {
  point: Point;
  /** By a finger: it stays until it is tapped again. */
  held: boolean;
}

interface PointerOptions {
  sides: Sides;
  /** An aim is forgotten when this changes. */
  situation: string;
  /** Whether a tap on the point, or a long press, must be confirmed by another. */
  previews: (point: Point, isLong: boolean) => boolean;
  choose: (point: Point) => void;
}

type BoardPointerEvent = TargetedPointerEvent<HTMLElement>;

/** The handlers go on an element that covers exactly the intersections' cells. */
export function usePointer({ sides, situation, previews, choose }: PointerOptions) {
  const { size, columns = size, rows = size } = sides;
  const [state, setState] = useState<{ aim: Aim; situation: string } | null>(null);
  const touch = useRef({
    down: false,
    confirming: false,
    beganAt: 0,
    endedAt: Number.NEGATIVE_INFINITY,
  });
  const aim = state?.situation === situation ? state.aim : null;

  function aimAt(point: Point, held: boolean): void {
    if (aim?.point !== point || aim.held !== held) setState({ aim: { point, held }, situation });
  }

  function locate({ clientX, clientY, currentTarget }: BoardPointerEvent) {
    const box = currentTarget.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * columns - 0.5;
    const y = ((clientY - box.top) / box.height) * rows - 0.5;
    const near = (point: Point) =>
      Math.hypot(x - columnOf(point, size), y - rowOf(point, size)) <= TAP_TOLERANCE;
    const point = nearestPoint(x, y, sides);
    return {
      point,
      cellAt: (at: Point) => currentTarget.querySelector<HTMLElement>(`[data-point="${at}"]`),
      onAim: aim?.held === true && (point === aim.point || near(aim.point)),
      outside: Math.min(x, y) < -1.5 || Math.max(x - columns, y - rows) > 0.5,
    };
  }

  function onPointerDown(event: BoardPointerEvent): void {
    if (event.pointerType !== 'touch') touch.current.endedAt = Number.NEGATIVE_INFINITY;
    if (event.pointerType !== 'touch' || !event.isPrimary) return;
    const { point, onAim, cellAt } = locate(event);
    const cell = cellAt(point);
    if (cell && isHeld(cell)) return;
    Object.assign(touch.current, { down: true, confirming: onAim, beganAt: event.timeStamp });
    if (!onAim) aimAt(point, true);
  }

  function onPointerMove(event: BoardPointerEvent): void {
    const { point, onAim } = locate(event);
    if (event.pointerType !== 'touch') aimAt(point, false);
    else if (event.isPrimary && touch.current.down && !(touch.current.confirming && onAim)) {
      touch.current.confirming = false;
      aimAt(point, true);
    }
  }

  function onPointerUp(event: BoardPointerEvent): void {
    if (event.pointerType !== 'touch' || !event.isPrimary || !touch.current.down) return;
    const { confirming, beganAt } = touch.current;
    Object.assign(touch.current, { down: false, endedAt: event.timeStamp });
    const { point, outside, cellAt } = locate(event);
    const isLong = event.timeStamp - beganAt > LONG_PRESS_MS;
    if (!outside && !confirming && previews(point, isLong)) return;
    setState(null);
    if (outside) return;
    const chosen = confirming && aim ? aim.point : point;
    const cell = cellAt(chosen);
    if (cell) hold(cell);
    choose(chosen);
  }

  function onPointerLeave({ pointerType }: BoardPointerEvent): void {
    if (pointerType !== 'touch') setState(null);
  }

  function onPointerCancel(): void {
    touch.current.down = false;
    setState(null);
  }

  /** A mouse, a key and a screen reader all click a cell. So does a tap, already dealt with. */
  function onClick({ target, timeStamp, detail }: TargetedMouseEvent<HTMLElement>): void {
    const afterTap = detail > 0 && timeStamp - touch.current.endedAt < 1000;
    if (afterTap || !(target instanceof HTMLElement) || target.dataset.point === undefined) return;
    if (detail > 0) hold(target);
    choose(Number(target.dataset.point));
  }

  return {
    aim,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerLeave,
      onPointerCancel,
      onClick,
    },
  };
}
