// What makes the page an app that installs and works offline: its manifest and its service worker.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { SITE_NAME } from './documents.mjs';
import { webRoot } from './generated-modules.mjs';

/** @param {Uint8Array} content */
export const digest = (content) => createHash('sha256').update(content).digest();

/** @param {{ size: number, path: string }[]} icons Each keeps its mark within a mask's safe zone. */
export function manifest(icons) {
  const app = {
    name: SITE_NAME,
    description: 'Go oyunu · Play Go',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#f7f2e8',
    theme_color: '#f7f2e8',
    categories: ['games', 'education'],
    icons: icons.flatMap(({ size, path }) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `{{pngLogo:${path}}}`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
  return Buffer.from(JSON.stringify(app));
}

/**
 * The service worker for exactly these files, so it changes whenever one of them does.
 * @param {Map<string, Uint8Array>} files
 * @param {string} entry The script that this version's index.html loads.
 * @param {string[]} onDemand Files that are kept only once they have been needed.
 */
export async function serviceWorker(files, entry, onDemand) {
  const checksums = [...files].map(([path, content]) => [path, digest(content).toString('base64')]);
  const release = {
    version: digest(Buffer.from(checksums.join())).toString('hex').slice(0, 16),
    entry,
    onDemand,
    // The other files differ from site to site, or are not needed offline.
    checksums: Object.fromEntries(
      checksums.filter(([path]) => /^assets\/|^licences/.test(path ?? '')),
    ),
  };
  const { outputFiles } = await build({
    entryPoints: [join(webRoot, 'src/offline/service-worker.ts')],
    define: { RELEASE: JSON.stringify(release) },
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}
