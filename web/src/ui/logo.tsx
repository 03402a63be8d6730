// The mark: a stone and its four liberties, which Azerbaijani calls its breaths.
import { site } from '../lib/site';

export function Logo({ breathing = false }: { breathing?: boolean }) {
  if (site.logo) return <img class="logo" src={site.logo} alt="" />;
  return (
    <svg class={breathing ? 'logo breathing' : 'logo'} viewBox="-16 -16 32 32" aria-hidden="true">
      <circle r="7.5" fill="currentColor" />
      <g class="logo-liberties">
        <circle cy="-13" r="2.7" />
        <circle cx="13" r="2.7" />
        <circle cy="13" r="2.7" />
        <circle cx="-13" r="2.7" />
      </g>
    </svg>
  );
}
