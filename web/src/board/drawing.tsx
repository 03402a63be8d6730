// Draws a scene in SVG: the wood, the lines and the stones.
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { core } from '../core/core';
import type { Colour } from '../core/types';
import { columnName, coordinateHeight, indices, marginOf, translation } from './geometry';
import { Marks, Territory } from './marks';
import type { Scene } from './scene';
import { Stone } from './stone';

function Coordinates({ size }: { size: number }) {
  const scale = coordinateHeight(size) / 16;
  const distance = (marginOf(size, true) + 0.47) / 2;
  const label = (text: string, x: number, y: number) => (
    <text key={text} x={x / scale} y={y / scale + 5.6}>
      {text}
    </text>
  );
  return (
    <g class="board-coordinates" transform={`scale(${scale})`}>
      {indices(size).map((i) => label(columnName(i), i, size - 1 + distance))}
      {indices(size).map((i) => label(String(size - i), -distance, i))}
    </g>
  );
}

function Lines({ size }: { size: number }) {
  const last = size - 1;
  const inner = indices(size - 2).map((i) => `M0 ${i + 1}H${last}M${i + 1} 0V${last}`);
  const width = 0.014 + size * 0.0012;
  return (
    <g class="board-lines">
      <path d={inner.join('')} stroke-width={width} />
      <path d={`M0 0H${last}V${last}H0z`} stroke-width={width * 1.7} />
      {core.starPoints(size).map((point) => (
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
  children?: ComponentChildren;
}

export function Drawing({ scene, coordinates, view, children }: DrawingProps) {
  const { size } = scene;
  const margin = marginOf(size, coordinates);
  const side = size - 1 + 2 * margin;
  const wood = useMemo(
    () => (
      <g>
        <use href="#paint-grain" x={-margin} y={-margin} width={side} height={side} />
        <Lines size={size} />
        {coordinates && <Coordinates size={size} />}
      </g>
    ),
    [size, coordinates, margin, side],
  );
  return (
    <svg
      class="board-drawing"
      viewBox={view ?? `${-margin} ${-margin} ${side} ${side}`}
      aria-hidden="true"
    >
      {wood}
      <Stones {...scene} />
      <Territory {...scene} />
      <Marks {...scene} />
      {children}
    </svg>
  );
}
