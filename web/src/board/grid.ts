// A board's lines, as SVG paths, and its star points.
import { core } from '../core/core';
import { indices, type Sides } from './geometry';

export function gridOf({ size, columns = size, rows = size }: Sides) {
  const [right, bottom] = [columns - 1, rows - 1];
  const across = indices(rows - 2).map((i) => `M0 ${i + 1}H${right}`);
  const down = indices(columns - 2).map((i) => `M${i + 1} 0V${bottom}`);
  return {
    inner: [...across, ...down].join(''),
    border: `M0 0H${right}V${bottom}H0z`,
    stars: columns === rows ? core.starPoints(size) : [],
  };
}
