// A stone: on a board, and by itself beside a name.
import type { Colour } from '../core/types';
import './board.css';

/** Centred on the origin, one unit wide. */
export function Stone({ colour }: { colour: Colour }) {
  return (
    <>
      <circle class="stone-shadow" cx="0.03" cy="0.06" r="0.54" fill="url(#paint-shadow)" />
      <circle class={`stone-${colour}`} r="0.475" fill={`url(#paint-${colour})`} />
    </>
  );
}

export function StoneIcon({ colour }: { colour: Colour }) {
  return (
    <svg class="stone-icon" viewBox="-0.5 -0.5 1 1" aria-hidden="true">
      <Stone colour={colour} />
    </svg>
  );
}
