// The page inside another site's frame: see docs/site.md.
import type { Feature } from '../app/features';

export default {
  routes: [
    { path: '/framed/game/:opponent', load: () => import('./game') },
    {
      path: '/framed/record',
      load: () => import('./record'),
      areas: ['review', 'records', 'reasons'],
    },
  ],
  framed: true,
  start: () => void import('./sizing'),
} satisfies Feature;
