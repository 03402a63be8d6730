// The board that people play on, and its still picture. Each is as wide as its parent.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Colour, Point } from '../core/types';
import { preferences } from '../lib/preferences';
import { t } from '../lib/strings';
import { Cells } from './cells';
import { Drawing } from './drawing';
import { columnOf, extentOf, pointName, rowOf, type Sides, translation } from './geometry';
import { type Aim, usePointer } from './pointer';
import type { Scene } from './scene';
import { Stone } from './stone';

/** From this size up, a preview is hidden by the finger that makes it. */
const MAGNIFIED_FROM = 14;

export interface BoardProps extends Scene {
  /** Called with the point chosen by click, key or confirmed tap, whether empty or not. */
  onPoint?: (point: Point) => void;
  /** The colour that a choice would place. Without one there is no ghost stone and no preview. */
  ghost?: Colour | null;
  /** Told when a touch preview appears, moves or goes. */
  onPreview?: (point: Point | null) => void;
  /** Told which empty point the mouse or a finger is on. With it, a long press only previews. */
  onAim?: (point: Point | null) => void;
  coordinates?: boolean;
  /** SVG in board units, such as a record's arrows. */
  overlay?: ComponentChildren;
}

/** A rectangle fits within the square that any other board would fill. */
function proportions(sides: Sides, coordinates: boolean) {
  const { width, height } = extentOf(sides, coordinates);
  if (width === height) return undefined;
  return {
    aspectRatio: `${width / height}`,
    width: `${100 * Math.min(1, width / height)}%`,
    margin: 'auto',
  };
}

interface Aiming {
  scene: Scene;
  aim: Aim;
  colour: Colour;
}

function Ghost({ scene: { size, columns = size, rows = size }, aim, colour }: Aiming) {
  const cross = `M0 ${rowOf(aim.point, size)}H${columns - 1}M${columnOf(aim.point, size)} 0V${rows - 1}`;
  return (
    <g class={aim.held ? 'ghost ghost-held' : 'ghost'}>
      {aim.held && <path class="ghost-lines" d={cross} />}
      <g transform={translation(aim.point, size)}>
        <g class="stone-faint">
          <Stone colour={colour} />
        </g>
        {aim.held && <circle class="ghost-ring" r="0.54" />}
      </g>
    </g>
  );
}

/** The preview's surroundings, enlarged, clear of the finger. */
function Magnifier({ scene, aim, colour }: Aiming) {
  const { size, columns = size, rows = size } = scene;
  const [column, row] = [columnOf(aim.point, size), rowOf(aim.point, size)];
  const [x, y] = [(100 * (column + 0.5)) / columns, (100 * (row + 0.5)) / rows];
  const above = y > 44;
  const left = above ? Math.max(18, Math.min(82, x)) : x + (x < 50 ? 32 : -32);
  const top = above ? y - 30 : Math.max(18, y - 12);
  return (
    <div class="magnifier wood" style={{ left: `${left}%`, top: `${top}%` }} aria-hidden="true">
      <Drawing scene={scene} coordinates={false} view={`${column - 2} ${row - 2} 4 4`}>
        <Ghost scene={scene} aim={aim} colour={colour} />
      </Drawing>
      <span>{pointName(aim.point, size, rows)}</span>
    </div>
  );
}

export function Board(props: BoardProps) {
  const { size, columns = size, rows = size, stones, lastMove, marks, territory, dead } = props;
  const { onPoint, onPreview, onAim, ghost, overlay, coordinates = true } = props;
  const label = t('game.board', { size }).replace(`${size}×${size}`, `${columns}×${rows}`);
  // Kept apart from the aim, so that a moving mouse does not redraw hundreds of cells.
  const [scene, cells] = useMemo(() => {
    const shown = { size, columns, rows, stones, lastMove, marks, territory, dead };
    return [shown, <Cells key="cells" scene={shown} label={label} />] as const;
  }, [size, stones, lastMove, marks, territory, dead, label]);

  const { aim, handlers } = usePointer({
    sides: scene,
    situation: `${ghost} ${stones}`,
    previews: (point, isLong) =>
      Boolean(ghost) &&
      !stones[point] &&
      (preferences.get().confirmTaps || (isLong && Boolean(onAim))),
    choose: (point) => onPoint?.(point),
  });
  const target =
    aim && ghost && onPoint && !stones[aim.point] ? { scene, aim, colour: ghost } : null;
  const preview = target?.aim.held ? target.aim.point : null;
  useEffect(() => onPreview?.(preview), [preview, onPreview]);
  const aimed = target?.aim.point ?? null;
  useEffect(() => onAim?.(aimed), [aimed, onAim]);

  const { margin, width, height } = extentOf(scene, coordinates);
  const inset = `${(100 * (margin - 0.5)) / height}% ${(100 * (margin - 0.5)) / width}%`;
  return (
    <div
      class={onPoint ? 'board wood board-live' : 'board wood'}
      style={proportions(scene, coordinates)}
    >
      <Drawing scene={scene} coordinates={coordinates} overlay={overlay}>
        {target && <Ghost {...target} />}
      </Drawing>
      <div class="board-surface" style={{ inset }} {...handlers}>
        {cells}
        {target?.aim.held && size >= MAGNIFIED_FROM && <Magnifier {...target} />}
      </div>
    </div>
  );
}

/** A picture of a position. Without a label it is decoration, hidden from screen readers. */
export function Diagram({ label, ...scene }: Scene & { label?: string }) {
  return (
    <span
      class="board wood diagram"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      style={proportions(scene, false)}
    >
      <Drawing scene={scene} coordinates={false} />
    </span>
  );
}
