// Where things are on a board. One unit is the distance between lines; the top left point is (0, 0).
import type { Point } from '../core/types';

/** A rectangle is the top left of a square of `size`, by which its points are numbered. */
export interface Sides {
  size: number;
  columns?: number;
  rows?: number;
}

const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

export const columnOf = (point: Point, size: number) => point % size;
export const rowOf = (point: Point, size: number) => Math.floor(point / size);
export const columnName = (column: number) => COLUMNS.charAt(column);
export const indices = (count: number) => Array.from({ length: count }, (_, i) => i);

/** Such as "E5": columns skip the letter I, and rows count from the bottom. */
export function pointName(point: Point, size: number, rows = size): string {
  return `${columnName(columnOf(point, size))}${rows - rowOf(point, size)}`;
}

/** The point that a name such as "E5" stands for. */
export function pointNamed(name: string, size: number): Point {
  return (size - Number(name.slice(1))) * size + COLUMNS.indexOf(name.charAt(0));
}

export function translation(point: Point, size: number): string {
  return `translate(${columnOf(point, size)} ${rowOf(point, size)})`;
}

export const coordinateHeight = (size: number) => Math.min(0.46, 0.1 + size * 0.019);

/** The wood between the outer lines and the edge. */
export function marginOf(size: number, coordinates: boolean): number {
  return coordinates ? 0.58 + coordinateHeight(size) * 1.4 : 0.68;
}

/** The whole of the wood. */
export function extentOf({ size, columns = size, rows = size }: Sides, coordinates: boolean) {
  const margin = marginOf(size, coordinates);
  return { margin, width: columns - 1 + 2 * margin, height: rows - 1 + 2 * margin };
}

/** The point nearest to a place on the wood. */
export function nearestPoint(x: number, y: number, sides: Sides): Point {
  const { size, columns = size, rows = size } = sides;
  const line = (at: number, lines: number) => Math.max(0, Math.min(lines - 1, Math.round(at)));
  return line(y, rows) * size + line(x, columns);
}
