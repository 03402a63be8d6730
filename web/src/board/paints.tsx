// Gradients and wood grain, defined once for every board and stone on the page.
import { indices } from './geometry';

/** Irregular but always the same: a number from 0 to 1 for each integer. */
function scatter(n: number): number {
  return Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;
}

/** Long, nearly straight lines over a 100-unit square, like quarter-sawn kaya. */
function grain(count: number, seed: number): string {
  return indices(count)
    .map((i) => {
      const x = ((i + scatter(seed + i)) * 104) / count - 2;
      const sway = (phase: number) => (x + 0.9 * Math.sin(x / 13 + phase)).toFixed(2);
      return `M${sway(0)} 0C${sway(1.7)} 35 ${sway(3.9)} 65 ${sway(5)} 100`;
    })
    .join('');
}

const GRAIN = [
  { d: grain(9, 1), width: 4.5, opacity: 0.03 },
  { d: grain(23, 40), width: 1, opacity: 0.04 },
  { d: grain(70, 90), width: 0.16, opacity: 0.1 },
  { d: grain(47, 200), width: 0.3, opacity: 0.05 },
];

export function Paints() {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <radialGradient id="paint-black" cx="0.36" cy="0.3" r="0.7">
        <stop offset="0" stop-color="var(--black-light)" />
        <stop offset="0.38" stop-color="var(--black)" />
        <stop offset="1" stop-color="var(--black-dark)" />
      </radialGradient>
      <radialGradient id="paint-white" cx="0.38" cy="0.32" r="0.76">
        <stop offset="0" stop-color="var(--white-light)" />
        <stop offset="0.55" stop-color="var(--white)" />
        <stop offset="1" stop-color="var(--white-dark)" />
      </radialGradient>
      <radialGradient id="paint-shadow">
        <stop offset="0.7" stop-color="var(--stone-shadow)" stop-opacity="0.5" />
        <stop offset="1" stop-color="var(--stone-shadow)" stop-opacity="0" />
      </radialGradient>
      <symbol id="paint-grain" viewBox="0 0 100 100">
        {GRAIN.map(({ d, width, opacity }) => (
          <path
            key={d}
            d={d}
            fill="none"
            stroke="var(--grain)"
            stroke-width={width}
            opacity={opacity}
          />
        ))}
      </symbol>
    </svg>
  );
}
