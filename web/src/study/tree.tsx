// The tree of variations. Only the part in view is drawn, so that any size stays quick.
import type { TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TreeCell } from '../core/boundary/study';
import { core } from '../core/core';
import type { Study } from './use-study';

/** In pixels. */
const CELL = 32;
/** In cells, on each side of the corner of the view. */
const DRAWN = 48;

const centre = (index: number) => (index + 0.5) * CELL;

/** Down the parent's column, and the last row aslant. */
function branchOf({ column, row, parentRow }: TreeCell): string {
  if (column === 0) return '';
  return `M${centre(column - 1)} ${centre(parentRow)}V${centre(Math.max(parentRow, row - 1))}L${centre(column)} ${centre(row)}`;
}

function Node({ cell, isCurrent }: { cell: TreeCell; isCurrent: boolean }) {
  const { colour, number, hasComment } = cell;
  return (
    <g
      class={`study-node study-node-${colour ?? 'setup'}`}
      transform={`translate(${centre(cell.column)} ${centre(cell.row)})`}
    >
      {isCurrent && <circle class="study-current" r="15" />}
      <circle r={colour ? 11.5 : 7} />
      {colour && <text y="3.6">{number}</text>}
      {hasComment && <circle class="study-commented" cx="10" cy="-10" r="3.5" />}
    </g>
  );
}

/** For the pointer alone: the arrow keys and the buttons walk the same tree. */
export function Tree({ tree, place, walk }: Study) {
  const frame = useRef<HTMLDivElement>(null);
  const [corner, setCorner] = useState({ column: 0, row: 0 });
  const current = tree[place];
  const [columns, rows] = useMemo(
    () =>
      (['column', 'row'] as const).map(
        (side) => 1 + tree.reduce((most, cell) => Math.max(most, cell[side]), 0),
      ),
    [tree],
  );
  useLayoutEffect(() => {
    const box = frame.current;
    if (current)
      box?.scrollTo(
        centre(current.column) - box.clientWidth / 2,
        centre(current.row) - box.clientHeight / 2,
      );
  }, [current?.column, current?.row]);

  function choose({ clientX, clientY, currentTarget }: TargetedMouseEvent<SVGSVGElement>): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    const [column, row] = [clientX - left, clientY - top].map((pixels) =>
      Math.floor(pixels / CELL),
    );
    const cell = tree.find((one) => one.column === column && one.row === row);
    if (cell) walk((handle) => core.studyGo(handle, cell.id));
  }

  const drawn = tree.filter(
    ({ column, row, parentRow }) =>
      Math.abs(column - corner.column) < DRAWN &&
      row > corner.row - DRAWN &&
      parentRow < corner.row + DRAWN,
  );
  return (
    <div
      class="study-tree"
      ref={frame}
      aria-hidden="true"
      tabIndex={-1}
      onScroll={({ currentTarget: { scrollLeft, scrollTop } }) =>
        setCorner({ column: Math.floor(scrollLeft / CELL), row: Math.floor(scrollTop / CELL) })
      }
    >
      <svg
        width={(columns ?? 1) * CELL}
        height={(rows ?? 1) * CELL}
        aria-hidden="true"
        onClick={choose}
      >
        <path d={drawn.map(branchOf).join('')} />
        {drawn.map((cell) => (
          <Node key={cell.id} cell={cell} isCurrent={cell === current} />
        ))}
      </svg>
    </div>
  );
}
