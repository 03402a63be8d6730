// The lead after each move, Black's upwards and White's downwards, over a tick for each slip. It is
// also a slider.
import type { TargetedPointerEvent } from 'preact';
import { formatNumber, t } from '../lib/strings';
import type { Grade, Step } from './findings';

/** In pixels: a worse grade differs by more than its colour. */
const TICK_HEIGHTS: Partial<Record<Grade, number>> = { inaccuracy: 3, mistake: 6, blunder: 10 };
const TICK_ROOM = 13;

interface GraphProps {
  steps: readonly Step[];
  moments?: readonly Step[];
  moves: number;
  at: number;
  /** What a screen reader says of that move. */
  valueText: string;
  /** Of the analysis, from 0 to 1. */
  progress: number;
  onChoose: (number: number) => void;
}

/** How far the graph reaches on one side: a round number that holds all of its leads. */
const reach = (leads: number[]) => 5 * Math.ceil(Math.max(5, ...leads) / 5);

function Plot({
  steps,
  moments = [],
  moves,
  at,
}: Omit<GraphProps, 'valueText' | 'progress' | 'onChoose'>) {
  const black = reach(steps.map(({ lead }) => lead));
  const white = reach(steps.map(({ lead }) => -lead));
  const x = (number: number) => (100 * number) / Math.max(moves, 1);
  const y = (lead: number) => (100 * (black - lead)) / (black + white);
  const curve = steps.map(({ number, lead }) => `${x(number)},${y(lead)}`).join(' ');
  const area = `0,${y(0)} ${curve} ${x(steps.at(-1)?.number ?? 0)},${y(0)}`;
  const across = (number: number) => ({ x1: `${x(number)}%`, x2: `${x(number)}%` });

  /** A view of the area's part on one side of even. */
  const part = (side: 'black' | 'white', top: number, height: number) => (
    <svg
      y={`${top}%`}
      width="100%"
      height={`${height}%`}
      viewBox={`0 ${top} 100 ${height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polygon class={`review-graph-${side}`} points={area} />
    </svg>
  );

  const tick = ({ number, grade }: Step) => {
    const height = grade && TICK_HEIGHTS[grade];
    const style = `review-graph-tick grade-${grade}`;
    if (!height) return null;
    return (
      <line key={number} class={style} {...across(number)} y1={TICK_ROOM} y2={TICK_ROOM - height} />
    );
  };

  return (
    <>
      <div class="review-graph-scale" aria-hidden="true">
        <span data-side="black">{formatNumber(black)}</span>
        <span data-side="white">{formatNumber(white)}</span>
      </div>
      <svg aria-hidden="true">
        {part('black', 0, y(0))}
        {part('white', y(0), 100 - y(0))}
        <line class="review-graph-axis" x1="0" x2="100%" y1={`${y(0)}%`} y2={`${y(0)}%`} />
        <line class="review-graph-cursor" {...across(at)} y1="-20%" y2="100%" />
        <svg y="100%" overflow="visible" stroke-width={moves > 100 ? 1.2 : 2.5} aria-hidden="true">
          {steps.map(tick)}
        </svg>
        {moments.map(({ number, lead, grade }) => (
          <circle
            key={number}
            class={`grade-${grade}`}
            cx={`${x(number)}%`}
            cy={`${y(lead)}%`}
            r="4"
          />
        ))}
      </svg>
    </>
  );
}

export function Graph({ steps, valueText, progress, onChoose, ...plot }: GraphProps) {
  const known = steps.filter(Boolean);

  function choose({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): void {
    const frame = currentTarget.querySelector('svg');
    if (!frame) return;
    const share = (clientX - frame.getBoundingClientRect().left) / frame.clientWidth;
    onChoose(Math.round(Math.max(0, Math.min(1, share)) * plot.moves));
  }

  function grab(event: TargetedPointerEvent<HTMLElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    choose(event);
  }

  return (
    <div
      class="review-graph"
      role="slider"
      tabIndex={0}
      aria-label={t('review.graph')}
      aria-valuemin={0}
      aria-valuemax={plot.moves}
      aria-valuenow={plot.at}
      aria-valuetext={valueText}
      data-known={known.length}
      onPointerDown={grab}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && choose(event)
      }
    >
      <Plot steps={known} {...plot} />
      {progress < 1 && (
        <div class="review-graph-progress" style={{ width: `${100 * progress}%` }} />
      )}
    </div>
  );
}
