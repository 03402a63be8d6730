// The first screen. It is not loaded lazily, as nearly every visit begins there.
import type { Feature } from '../app/features';
import Home from './home';

export default {
  routes: [{ path: '/', Screen: Home }],
  areas: ['home'],
} satisfies Feature;
