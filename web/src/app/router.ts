// Routes live in the address's hash, so the page works as static files under any path.
import { loadCore } from '../core/load';
import { observable } from '../lib/observable';
import { loadAreas } from '../lib/strings';
import { contributions, type Route } from './features';

const readPath = () => location.hash.slice(1) || '/';

export const currentPath = observable(readPath());
addEventListener('hashchange', () => currentPath.set(readPath()));

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function paramsOf(pattern: string, path: string): Record<string, string> | undefined {
  const wanted = pattern.split('/').filter(Boolean);
  const given = path.split('/').filter(Boolean);
  if (wanted.length !== given.length) return undefined;
  const params: Record<string, string> = {};
  for (const [i, part] of wanted.entries()) {
    if (part.startsWith(':')) params[part.slice(1)] = decode(given[i] ?? '');
    else if (part !== given[i]) return undefined;
  }
  return params;
}

export function findRoute(path: string): [Route, Record<string, string>] | undefined {
  for (const route of contributions('routes')) {
    const params = paramsOf(route.path, path);
    if (params) return [route, params];
  }
  return undefined;
}

/** Fetches a route's screen, its words and the core's calls. */
export async function loadRoute(route: Route) {
  const words = loadAreas(route.areas ?? []);
  if ('Screen' in route) return words.then(() => route.Screen);
  const [module] = await Promise.all([route.load(), words, loadCore()]);
  return module.default;
}
