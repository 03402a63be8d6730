// esbuild makes a chunk for each combination of screens that share a module, which would cost the
// first screen dozens of requests. If every lazy screen imports all of src/app/shell.ts, there is
// only one combination, and so one chunk.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { webRoot } from './generated-modules.mjs';

const IMPORT_SHELL = `import ${JSON.stringify(join(webRoot, 'src/app/shell.ts'))};`;

/** @returns {import('esbuild').Plugin} */
export function oneEarlyChunk() {
  /** Paths of lazily imported modules, without their extension. */
  const lazy = new Set();
  return {
    name: 'one-early-chunk',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind === 'dynamic-import') lazy.add(join(resolveDir, path));
        return undefined;
      });
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (!lazy.has(path.replace(/\.tsx?$/, ''))) return undefined;
        return { contents: IMPORT_SHELL + readFileSync(path, 'utf8'), loader: 'default' };
      });
    },
  };
}
