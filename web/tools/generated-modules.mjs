// The `nefes:` modules, which list what lies in the tree so that a feature registers nowhere.
// Their types are in src/generated.d.ts.
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { puzzleModules } from './puzzle-packs.mjs';

export const webRoot = fileURLToPath(new URL('..', import.meta.url));
const sources = join(webRoot, 'src');
const locales = join(webRoot, '..', 'locales');

/** The areas needed up to the first stone. They travel as one file for each language. */
const EARLY_AREAS = /^(common|game|home|play|coach|reasons|learn|games|.*-home)$/;

/**
 * The folders of src/ that hold the file.
 * @param {string} file
 */
function foldersWith(file) {
  return readdirSync(sources)
    .filter((folder) => existsSync(join(sources, folder, file)))
    .sort();
}

function features() {
  const folders = foldersWith('feature.tsx');
  const imports = folders.map((folder, i) => `import f${i} from './${folder}/feature.tsx';`);
  return `${imports.join('')} export default [${folders.map((_, i) => `f${i}`)}];`;
}

/** @param {string} language */
function areasOf(language) {
  return readdirSync(join(locales, language)).map((file) => ({
    name: basename(file, '.json'),
    path: JSON.stringify(join(locales, language, file)),
    early: EARLY_AREAS.test(basename(file, '.json')),
  }));
}

/** @param {string} language */
function earlyStrings(language) {
  const areas = areasOf(language).filter(({ early }) => early);
  const imports = areas.map(({ path }, i) => `import a${i} from ${path};`);
  return `${imports.join('')} export default {${areas.map(({ name }, i) => `'${name}': a${i}`)}};`;
}

function strings() {
  const loaders = readdirSync(locales).flatMap((language) =>
    areasOf(language).map(({ name, path, early }) => {
      const load = early
        ? `(await import('nefes:strings/${language}')).default['${name}']`
        : `(await import(${path})).default`;
      return `'${language}/${name}': async () => ${load}`;
    }),
  );
  return `export default {${loaders}};`;
}

/**
 * @param {Record<string, string | number>} assets
 * @returns {import('esbuild').Plugin}
 */
export function generatedModules(assets) {
  /** @type {Record<string, () => string>} */
  const modules = {
    'nefes:features': features,
    'nefes:strings': strings,
    ...puzzleModules(join(webRoot, '../src/puzzles/puzzles.txt')),
    'nefes:assets': () => `export default ${JSON.stringify(assets)};`,
  };
  return {
    name: 'generated-modules',
    setup(build) {
      build.onResolve({ filter: /^nefes:/ }, ({ path }) => ({ path, namespace: 'generated' }));
      build.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) => ({
        contents: modules[path]?.() ?? earlyStrings(basename(path)),
        resolveDir: sources,
      }));
    },
  };
}
