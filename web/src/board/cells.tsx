// An invisible button on each intersection: the board for keyboards and screen readers.
import type { TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../core/types';
import { t } from '../lib/strings';
import { columnOf, indices, nearestPoint, pointName, rowOf } from './geometry';
import { ownerShown } from './marks';
import type { Scene } from './scene';

const FAR = 99;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};

/** Such as "E5, black, last move". */
function describe(scene: Scene, point: Point): string {
  const stone = scene.stones[point];
  const owner = ownerShown(scene, point);
  const marks = scene.marks?.filter((mark) => mark.point === point) ?? [];
  return [
    pointName(point, scene.size, scene.rows),
    t(`game.point.${stone ?? 'empty'}`),
    stone && point === scene.lastMove && t('game.point.last'),
    scene.dead?.includes(point) && t('game.point.dead'),
    owner && t(`game.point.territory.${owner}`),
    ...marks.map((mark) => mark.description ?? mark.text),
  ]
    .filter(Boolean)
    .join(', ');
}

export function Cells({ scene, label }: { scene: Scene; label: string }) {
  const { size, columns = size, rows = size } = scene;
  const [visited, setVisited] = useState(Number.POSITIVE_INFINITY);
  const cursor =
    visited < size * size ? visited : nearestPoint((columns - 1) / 2, (rows - 1) / 2, scene);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const from = Number((event.target as HTMLElement).dataset.point);
    const to = nearestPoint(columnOf(from, size) + step[0], rowOf(from, size) + step[1], scene);
    event.currentTarget.querySelector<HTMLElement>(`[data-point="${to}"]`)?.focus();
  }

  const cell = (point: Point) => (
    <td key={point}>
      <button
        type="button"
        data-point={point}
        aria-label={describe(scene, point)}
        tabIndex={point === cursor ? 0 : -1}
        onFocus={() => setVisited(point)}
      />
    </td>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
    <table class="board-cells" role="grid" aria-label={label} onKeyDown={onKeyDown}>
      <tbody>
        {indices(rows).map((row) => (
          <tr key={row}>{indices(columns).map((column) => cell(row * size + column))}</tr>
        ))}
      </tbody>
    </table>
  );
}
