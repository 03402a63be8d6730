// Draws a scene in SVG: the wood, the lines and the stones.
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Colour } from '../core/types';
import {
  columnName,
  coordinateHeight,
  extentOf,
  indices,
  marginOf,
  type Sides,
  translation,
} from './geometry';
import { gridOf } from './grid';
import { Marks, Territory } from './marks';
import type { Scene } from './scene';
import { Stone } from './stone';

function Coordinates({ size, columns = size, rows = size }: Sides) {
  const scale = coordinateHeight(size) / 16;
  const distance = (marginOf(size, true) + 0.47) / 2;
  const label = (text: string, x: number, y: number) => (
    <text key={text} x={x / scale} y={y / scale + 5.6}>
      {text}
    </text>
  );
  return (
    <g class="board-coordinates" transform={`scale(${scale})`}>
      {indices(columns).map((i) => label(columnName(i), i, rows - 1 + distance))}
      {indices(rows).map((i) => label(String(rows - i), -distance, i))}
    </g>
  );
}

function Lines(sides: Sides) {
  const { size } = sides;
  const { inner, border, stars } = gridOf(sides);
  const width = 0.014 + size * 0.0012;
  return (
    <g class="board-lines">
      <path d={inner} stroke-width={width} />
      <path d={border} stroke-width={width * 1.7} />
      {stars.map((point) => (
        <circle key={point} transform={translation(point, size)} r={0.05 + width * 1.4} />
      ))}
    </g>
  );
}

/** The stones that the last change took off, kept until the next so that they can fade away. */
function useVanished(stones: Scene['stones']): (Colour | null)[] {
  const shown = useRef({ stones, vanished: [] as (Colour | null)[] });
  const before = shown.current.stones;
  if (before.length !== stones.length) shown.current = { stones, vanished: [] };
  else if (stones.some((stone, point) => stone !== before[point]))
    shown.current = { stones, vanished: before.map((stone, i) => (stones[i] ? null : stone)) };
  return shown.current.vanished;
}

function Stones({ size, stones, lastMove, dead, marks }: Scene) {
  const vanished = useVanished(stones);
  const labelled = marks?.some((mark) => mark.point === lastMove && mark.text);
  return (
    <g>
      {stones.map((stone, point) => {
        const colour = stone ?? vanished[point];
        if (!colour) return null;
        const last = stone !== null && point === lastMove;
        const state = !stone ? 'vanished' : dead?.includes(point) ? 'dead' : last ? 'last' : 'set';
        return (
          <g key={point} transform={translation(point, size)}>
            <g class={`stone stone-${state}`}>
              <Stone colour={colour} />
              {last && !labelled && <circle class={`last-move last-move-${colour}`} r="0.2" />}
            </g>
          </g>
        );
      })}
    </g>
  );
}

interface DrawingProps {
  scene: Scene;
  coordinates: boolean;
  /** The part to show, as an SVG view box; all of it by default. */
  view?: string;
  /** Drawn over the stones, and under the marks. */
  overlay?: ComponentChildren;
  children?: ComponentChildren;
}

export function Drawing({ scene, coordinates, view, overlay, children }: DrawingProps) {
  const { margin, width, height } = extentOf(scene, coordinates);
  const side = Math.max(width, height);
  const wood = useMemo(
    () => (
      <g>
        <use href="#paint-grain" x={-margin} y={-margin} width={side} height={side} />
        <Lines {...scene} />
        {coordinates && <Coordinates {...scene} />}
      </g>
    ),
    [coordinates, width, height],
  );
  return (
    <svg
      class="board-drawing"
      viewBox={view ?? `${-margin} ${-margin} ${width} ${height}`}
      aria-hidden="true"
    >
      {wood}
      <Stones {...scene} />
      {overlay}
      <Territory {...scene} />
      <Marks {...scene} />
      {children}
    </svg>
  );
}
