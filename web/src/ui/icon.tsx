// Line icons on a 24-unit grid. A feature may pass the path data of its own instead of a name.

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  undo: 'M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  again: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  pass: 'M6 6l7 6-7 6M18 6v12',
  flag: 'M6 21V4M6 5h12l-2.5 4 2.5 4H6',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${circle(15, 7, 2.5)}${circle(9, 17, 2.5)}`,
  globe: `${circle(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  people: `${circle(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18.5 14.8a6 6 0 0 1 3 5.2`,
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  bulb: 'M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z',
  liberties: `${circle(12, 12, 4)}M12 3v1M12 20v1M3 12h1M20 12h1`,
  territory: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM15.5 15.5h3v3h-3z',
  chart: 'M4 4v16h16M8 15l3.5-5 3.5 3 5-7',
  target: `${circle(12, 12, 9)}${circle(12, 12, 4.5)}M12 12h.01`,
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01',
  info: `${circle(12, 12, 9)}M12 11v5.5M12 7.5h.01`,
};

export type IconSource = keyof typeof PATHS | { path: string };

export function Icon({ icon }: { icon: IconSource }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof icon === 'string' ? PATHS[icon] : icon.path} />
    </svg>
  );
}
