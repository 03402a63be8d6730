// What is drawn over the stones: marks and territory.
import type { Colour } from '../core/types';
import { translation } from './geometry';
import type { Mark, Scene } from './scene';
import { Stone } from './stone';

/** Ownership fainter than this is not drawn. */
const FAINTEST = 0.2;

function Text({ text = '' }: { text?: string }) {
  // Drawn large and scaled down, as browsers round or enlarge tiny font sizes.
  const scale = (text.length > 3 ? 0.32 : text.length > 2 ? 0.37 : 0.5) / 16;
  return (
    <text transform={`scale(${scale})`} y="5.6">
      {text}
    </text>
  );
}

function Shape({ mark, under }: { mark: Mark; under: Colour | null }) {
  switch (mark.kind) {
    case 'ring':
      return <circle class="mark-line" r={under ? 0.49 : 0.36} />;
    case 'dot':
      return <circle class="mark-fill" r="0.15" />;
    case 'cross':
      return <path class="mark-line" d="M-.19-.19l.38.38m0-.38l-.38.38" />;
    case 'triangle':
      return <path class="mark-line" d="M0-.26L.23.15H-.23z" />;
    case 'square':
      return <path class="mark-line" d="M-.2-.2h.4v.4h-.4z" />;
    case 'label':
      return under ? null : <circle class="mark-clearing" r="0.36" />;
    case 'badge':
      return <circle class="mark-fill" r={under ? 0.3 : 0.42} />;
    case 'stone':
      return (
        <g class="stone-faint">
          <Stone colour={mark.colour ?? 'black'} />
        </g>
      );
  }
}

export function Marks({ size, stones, marks = [] }: Scene) {
  return (
    <g>
      {marks.map((mark) => {
        const under = mark.kind === 'stone' ? (mark.colour ?? null) : (stones[mark.point] ?? null);
        return (
          <g
            key={`${mark.kind} ${mark.point}`}
            class={`mark mark-${mark.kind} mark-on-${under ?? 'wood'} mark-${mark.tone ?? 'plain'}`}
            transform={translation(mark.point, size)}
          >
            <Shape mark={mark} under={under} />
            {mark.text && <Text text={mark.text} />}
          </g>
        );
      })}
    </g>
  );
}

/** Who a point is shown to belong to. A stone in its own side's area needs no sign. */
export function ownerShown({ stones, territory }: Scene, point: number): Colour | null {
  const share = territory?.[point] ?? 0;
  const owner = share > 0 ? 'black' : 'white';
  return Math.abs(share) < FAINTEST || stones[point] === owner ? null : owner;
}

/** It gives way to a number, a letter or a dot, which could not be read over it. */
export function Territory(scene: Scene) {
  const written = scene.marks?.filter(({ text, kind }) => text || kind === 'dot');
  const taken = new Set(written?.map(({ point }) => point));
  return (
    <g class="territory">
      {scene.territory?.map((share, point) => {
        const owner = !taken.has(point) && ownerShown(scene, point);
        const side = 0.1 + 0.28 * Math.abs(share);
        return (
          owner && (
            <rect
              key={point}
              class={`territory-${owner}`}
              transform={translation(point, scene.size)}
              x={-side / 2}
              y={-side / 2}
              width={side}
              height={side}
              rx="0.06"
            />
          )
        );
      })}
    </g>
  );
}
