// The board that people play on, and its still picture. Each is as wide as its parent.
import { useEffect, useMemo } from 'preact/hooks';
import type { Colour, Point } from '../core/types';
import { preferences } from '../lib/preferences';
import { t } from '../lib/strings';
import { Cells } from './cells';
import { Drawing } from './drawing';
import { columnOf, marginOf, pointName, rowOf, translation } from './geometry';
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
  coordinates?: boolean;
}

function Ghost({ aim, colour, size }: { aim: Aim; colour: Colour; size: number }) {
  const cross = `M0 ${rowOf(aim.point, size)}H${size - 1}M${columnOf(aim.point, size)} 0V${size - 1}`;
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
function Magnifier({ scene, aim, colour }: { scene: Scene; aim: Aim; colour: Colour }) {
  const { size } = scene;
  const [column, row] = [columnOf(aim.point, size), rowOf(aim.point, size)];
  const [x, y] = [(100 * (column + 0.5)) / size, (100 * (row + 0.5)) / size];
  const above = y > 44;
  const left = above ? Math.max(18, Math.min(82, x)) : x + (x < 50 ? 32 : -32);
  const top = above ? y - 30 : Math.max(18, y - 12);
  return (
    <div class="magnifier wood" style={{ left: `${left}%`, top: `${top}%` }} aria-hidden="true">
      <Drawing scene={scene} coordinates={false} view={`${column - 2} ${row - 2} 4 4`}>
        <Ghost aim={aim} colour={colour} size={size} />
      </Drawing>
      <span>{pointName(aim.point, size)}</span>
    </div>
  );
}

export function Board(props: BoardProps) {
  const { size, stones, lastMove, marks, territory, dead } = props;
  const { onPoint, onPreview, ghost, coordinates = true } = props;
  const label = t('game.board', { size });
  // Kept apart from the aim, so that a moving mouse does not redraw hundreds of cells.
  const [scene, cells] = useMemo(() => {
    const shown = { size, stones, lastMove, marks, territory, dead };
    return [shown, <Cells key="cells" scene={shown} label={label} />] as const;
  }, [size, stones, lastMove, marks, territory, dead, label]);

  const { aim, handlers } = usePointer({
    size,
    situation: `${ghost} ${stones}`,
    previews: (point) => Boolean(ghost) && !stones[point] && preferences.get().confirmTaps,
    choose: (point) => onPoint?.(point),
  });
  const target = aim && ghost && onPoint && !stones[aim.point] ? { aim, colour: ghost } : null;
  const preview = target?.aim.held ? target.aim.point : null;
  useEffect(() => onPreview?.(preview), [preview, onPreview]);

  const margin = marginOf(size, coordinates);
  const inset = `${(100 * (margin - 0.5)) / (size - 1 + 2 * margin)}%`;
  return (
    <div class={onPoint ? 'board wood board-live' : 'board wood'}>
      <Drawing scene={scene} coordinates={coordinates}>
        {target && <Ghost {...target} size={size} />}
      </Drawing>
      <div class="board-surface" style={{ inset }} {...handlers}>
        {cells}
        {target?.aim.held && size >= MAGNIFIED_FROM && <Magnifier scene={scene} {...target} />}
      </div>
    </div>
  );
}

/** A picture of a position. Without a label it is decoration, hidden from screen readers. */
export function Diagram({ label, ...scene }: Scene & { label?: string }) {
  return (
    <span class="board wood diagram" role="img" aria-label={label} aria-hidden={!label}>
      <Drawing scene={scene} coordinates={false} />
    </span>
  );
}
