// A record's rarer markup: arrows, lines, dimmed points and the part to view. Only the screens for
// records load this.
import type { Drawing, Stroke } from '../core/boundary/records';
import type { Point } from '../core/types';
import { columnOf, indices, rowOf, type Sides } from './geometry';

/** As an SVG path. It stops short of both centres, which may hold marks. */
export function strokePath({ kind, from, to }: Stroke, size: number): string {
  const [x, y] = [columnOf(to, size), rowOf(to, size)];
  const [dx, dy] = [x - columnOf(from, size), y - rowOf(from, size)];
  const back = (distance: number, turn = 0) => {
    const angle = Math.atan2(dy, dx) + turn;
    return `${(x - distance * Math.cos(angle)).toFixed(2)} ${(y - distance * Math.sin(angle)).toFixed(2)}`;
  };
  const shaft = `M${back(Math.hypot(dx, dy) - 0.1)}L${back(0.1)}`;
  return kind === 'arrow'
    ? `${shaft}M${back(0.45, 0.42)}L${back(0.1)}L${back(0.45, -0.42)}`
    : shaft;
}

const cellsPath = (points: readonly Point[], size: number) =>
  points.map((at) => `M${columnOf(at, size) - 0.5} ${rowOf(at, size) - 0.5}h1v1h-1z`).join('');

export function Overlay({ sides, drawing }: { sides: Sides; drawing: Drawing }) {
  const { size, columns = size, rows = size } = sides;
  const { strokes, dimmed, view } = drawing;
  const inView = new Set(view);
  const hidden = indices(view.length > 0 ? rows * size : 0).filter(
    (point) => columnOf(point, size) < columns && !inView.has(point),
  );
  const lines = strokes.map((stroke) => strokePath(stroke, size)).join('');
  return (
    <g>
      {dimmed.length > 0 && <path class="board-dimmed" d={cellsPath(dimmed, size)} />}
      {hidden.length > 0 && <path class="board-unviewed" d={cellsPath(hidden, size)} />}
      {lines && (
        <g class="board-strokes">
          <path class="mark-line" d={lines} />
          <path class="mark-line" d={lines} />
        </g>
      )}
    </g>
  );
}
