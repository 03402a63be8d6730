// A diagram as books print it, as plain shapes that both SVG and a canvas can draw.
import { columnName, columnOf, indices, rowOf } from '../board/geometry';
import { gridOf } from '../board/grid';
import { strokePath } from '../board/overlay';
import type { MarkupKind, RecordNode } from '../core/boundary/records';
import type { NumberedPosition } from '../core/boundary/study';
import type { Colour, Point } from '../core/types';
import { moveName } from '../game/words';

/** Lengths are in board units. A shape has a path, or else a text centred on its place. */
export interface Shape {
  x: number;
  y: number;
  path?: string;
  text?: string;
  fontSize?: number;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
}

export interface Figure {
  width: number;
  height: number;
  shapes: Shape[];
}

const PAINTS = { black: '#111', white: '#fff' } as const;
const MARGIN = 1.3;
const NOTE_WIDTH = 2.8;

const circle = (r: number) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const MARKS: Record<Exclude<MarkupKind, 'label'>, string> = {
  triangle: 'M0-.28L.25.16H-.25z',
  square: 'M-.21-.21h.42v.42h-.42z',
  ring: circle(0.24),
  cross: 'M-.2-.2l.4.4m0-.4l-.4.4',
};

type Place = Pick<Shape, 'x' | 'y'>;

const inkOn = (colour?: Colour | null) => (colour === 'black' ? PAINTS.white : PAINTS.black);

function writing(place: Place, text: string, under?: Colour | null): Shape {
  return { ...place, text, fontSize: text.length > 2 ? 0.4 : 0.52, fill: inkOn(under) };
}

function stone(place: Place, colour: Colour, number?: number): Shape[] {
  const disc = {
    ...place,
    path: circle(0.47),
    fill: PAINTS[colour],
    stroke: PAINTS.black,
    strokeWidth: 0.04,
  };
  return number ? [disc, writing(place, String(number), colour)] : [disc];
}

export function figureOf(node: RecordNode, { before, moves }: NumberedPosition): Figure {
  const { size, columns, rows } = node.position;
  const at = (column: number, row: number): Place => ({
    x: MARGIN + column,
    y: MARGIN - 0.5 + row,
  });
  const on = (point: Point) => at(columnOf(point, size), rowOf(point, size));
  const line = (path: string, strokeWidth: number): Shape => ({
    ...at(0, 0),
    path,
    stroke: PAINTS.black,
    strokeWidth,
  });
  const { inner, border, stars } = gridOf(node.position);
  const numbered = moves.filter(({ isNote }) => !isNote);
  const notes = moves.filter(({ isNote }) => isNote);
  const notesInRow = Math.max(1, Math.floor(columns / NOTE_WIDTH));
  const width = columns + MARGIN - 0.2;
  const height = rows + MARGIN + 1.1 * Math.ceil(notes.length / notesInRow);

  const marks = node.marks
    .filter(({ point }) => !numbered.some((move) => move.point === point))
    .flatMap(({ kind, point, text = '' }): Shape[] => {
      const under = before[point];
      if (kind !== 'label')
        return [{ ...on(point), path: MARKS[kind], stroke: inkOn(under), strokeWidth: 0.07 }];
      const clearing = under ? [] : [{ ...on(point), path: circle(0.36), fill: PAINTS.white }];
      return [...clearing, writing(on(point), [...text].slice(0, 4).join(''), under)];
    });
  const footnotes = notes.flatMap(({ point, colour, number }, index) => {
    const [column, row] = [
      NOTE_WIDTH * (index % notesInRow),
      rows + 0.8 + 1.1 * Math.floor(index / notesInRow),
    ];
    const name = {
      ...writing(at(column + 1.2, row), moveName(point, node.position)),
      fontSize: 0.45,
    };
    return [...stone(at(column, row), colour, number), name];
  });
  const coordinate = (place: Place, text: string): Shape => ({
    ...place,
    text,
    fontSize: 0.4,
    fill: '#555',
  });
  const shapes = [
    { x: 0, y: 0, path: `M0 0H${width}V${height}H0z`, fill: PAINTS.white },
    line(inner, 0.03),
    line(border, 0.06),
    ...stars.map((point) => ({ ...on(point), path: circle(0.09), fill: PAINTS.black })),
    ...indices(columns).map((column) => coordinate(at(column, rows - 0.15), columnName(column))),
    ...indices(rows).map((row) => coordinate(at(-0.88, row), String(rows - row))),
    ...before.flatMap((colour, point) => (colour ? stone(on(point), colour) : [])),
    ...numbered.flatMap(({ point, colour, number }) => stone(on(point), colour, number)),
    ...marks,
    ...node.strokes.map((stroke) => ({
      ...line(strokePath(stroke, size), 0.08),
      stroke: '#1659a8',
    })),
    ...footnotes,
  ];
  return { width, height, shapes };
}
