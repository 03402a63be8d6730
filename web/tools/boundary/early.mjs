// Writes the exports of early.wasm: node early.mjs DESCRIPTION_FOLDER OUTPUT_FILE
// That is the core with only the calls which the first screen's modules make, and is a fraction of
// the whole. Screens that load on demand, and the worker, wait for core.wasm.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { generatedModules, webRoot } from '../generated-modules.mjs';
import { describe } from './describe.mjs';
import { source } from './write-c.mjs';

/** The page's entry, and the modules that it imports without `import()`. */
async function earlyModules() {
  const entry = 'src/main.tsx';
  const { metafile } = await build({
    absWorkingDir: webRoot,
    entryPoints: [entry],
    bundle: true,
    external: ['*.css', '*.svg', '*.json'],
    packages: 'external',
    plugins: [generatedModules({})],
    metafile: true,
    write: false,
  });
  const modules = new Set([entry]);
  for (const module of modules)
    for (const { path, kind, external } of metafile.inputs[module]?.imports ?? [])
      if (kind === 'import-statement' && !external) modules.add(path);
  return [...modules].map((path) => join(webRoot, path)).filter((path) => existsSync(path));
}

const [folder, output] = process.argv.slice(2);
if (!folder || !output) {
  console.error('usage: early.mjs DESCRIPTION_FOLDER OUTPUT_FILE');
  process.exit(2);
}

const code = (await earlyModules()).map((path) => readFileSync(path, 'utf8')).join('');
const used = new Set([...code.matchAll(/\bcore\s*\.(\w+)/g)].map(([, name]) => name));
const text = source(describe(folder, (name) => used.has(name)));
// Most edits to the page change no call, and should not relink it.
if (!existsSync(output) || readFileSync(output, 'utf8') !== text) writeFileSync(output, text);
