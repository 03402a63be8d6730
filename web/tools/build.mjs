// Builds the page: node web/tools/build.mjs WASM_FOLDER NETWORK LARGE_BOARD_NETWORK OUTPUT
// OUTPUT gets the HTML files, the manifest, the service worker and a flat folder of content-hashed
// assets, with gzipped siblings.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { applicationDocuments, searchEngineFiles } from './documents.mjs';
import { generatedModules, webRoot } from './generated-modules.mjs';
import { guideDocuments } from './guide.mjs';
import { digest, manifest, serviceWorker } from './installable.mjs';
import { licences } from './licences.mjs';
import { oneEarlyChunk } from './one-early-chunk.mjs';

const COMPRESSIBLE = new Set(['.js', '.css', '.svg', '.wasm', '.bin']);
// The oldest browsers with `dvh` (Chrome), `:has` (Firefox) and WebAssembly SIMD (Safari).
const BROWSERS = ['chrome108', 'firefox121', 'safari16.4'];

/** @typedef {Map<string, Uint8Array>} Files The page's files, by path from its root. */

/**
 * Adds a file under a name that changes with its content, and returns that name.
 * @param {Files} files
 * @param {string} name
 * @param {Uint8Array} content
 */
function addAsset(files, name, content) {
  const hash = digest(content).toString('hex').slice(0, 10);
  const hashed = name.replace('.', `-${hash}.`);
  files.set(`assets/${hashed}`, content);
  return hashed;
}

/**
 * @param {string} entry
 * @param {Record<string, string | number>} assets
 * @param {import('esbuild').BuildOptions} options
 */
function bundle(entry, assets, options) {
  return build({
    absWorkingDir: webRoot,
    entryPoints: [entry],
    outdir: 'assets',
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: BROWSERS,
    loader: { '.woff2': 'file', '.svg': 'file' },
    plugins: [generatedModules(assets), oneEarlyChunk()],
    logLevel: 'warning',
    ...options,
    metafile: true,
    write: false,
  });
}

/**
 * @param {Files} files
 * @param {import('esbuild').Metafile} page
 */
async function addWordsPreloader(files, page) {
  const words = Object.entries(page.outputs).flatMap(([path, { entryPoint }]) => {
    const language = entryPoint?.match(/nefes:strings\/(\w+)$/)?.[1];
    return language ? [[language, path]] : [];
  });
  const define = { EARLY_WORDS: JSON.stringify(Object.fromEntries(words)) };
  return addAsset(files, 'preload-words.js', await loneScript('src/preload-words.ts', { define }));
}

/**
 * Bundles the page's scripts and styles, and returns the entry script, the tags that load
 * the scripts, and the style sheet.
 * @param {Files} files
 * @param {Record<string, string | number>} assets
 */
async function addApplication(files, assets) {
  const entry = 'src/main.tsx';
  const { outputFiles, metafile } = await bundle(entry, assets, {
    format: 'esm',
    splitting: true,
    entryNames: '[name]-[hash]',
  });
  const found = Object.entries(metafile.outputs).find(([, file]) => file.entryPoint === entry);
  if (!found) throw new Error(`esbuild made nothing of ${entry}`);
  const [script, { cssBundle, imports }] = found;
  for (const file of outputFiles) {
    const path = `assets/${basename(file.path)}`;
    // The entry's style sheet already holds the styles of every lazy screen.
    if (extname(path) !== '.css' || path === cssBundle) files.set(path, file.contents);
  }
  const tags = [
    `<script async src="assets/${await addWordsPreloader(files, metafile)}"></script>`,
    `<script type="module" src="${script}"></script>`,
    ...imports
      .filter(({ kind }) => kind === 'import-statement')
      .map(({ path }) => `<link rel="modulepreload" href="${path}">`),
  ];
  return { script, tags, styleSheet: cssBundle ?? '' };
}

/**
 * @param {Files} files
 * @param {string} name
 */
const addIcon = (files, name) =>
  `assets/${addAsset(files, name, readFileSync(join(webRoot, 'icons', name)))}`;

/** @param {string} entry A script that stands alone. @param {import('esbuild').BuildOptions} options */
async function loneScript(entry, options = {}) {
  const { outputFiles } = await bundle(entry, {}, { format: 'iife', ...options });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

/**
 * @param {Files} files
 * @param {string} output
 */
function writePage(files, output) {
  rmSync(output, { recursive: true, force: true });
  for (const [name, content] of files) {
    const path = join(output, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    if (COMPRESSIBLE.has(extname(name)))
      writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
  }
}

/**
 * esbuild only strips types, so this is what holds the page to src/core/boundary.
 * @param {string} cache Lets the next check skip what has not changed.
 */
function hasSoundTypes(cache) {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const options = ['--project', webRoot, '--incremental', '--tsBuildInfoFile', cache];
  return spawnSync(process.execPath, [tsc, ...options], { stdio: 'inherit' }).status === 0;
}

const [wasmFolder, networkPath, largeNetworkPath, output] = process.argv.slice(2);
if (!wasmFolder || !networkPath || !largeNetworkPath || !output) {
  console.error('usage: build.mjs WASM_FOLDER NETWORK LARGE_BOARD_NETWORK OUTPUT');
  process.exit(2);
}

if (!hasSoundTypes(`${output}.tsbuildinfo`)) process.exit(1);

/** @type {Files} */
const files = new Map();
const network = readFileSync(networkPath);
const addWasm = (/** @type {string} */ name) =>
  addAsset(files, name, readFileSync(join(wasmFolder, name)));
const largeNetwork = addAsset(files, 'large-boards.bin', readFileSync(largeNetworkPath));
const earlyWasm = addWasm('early.wasm');
const { script, tags, styleSheet } = await addApplication(files, {
  earlyWasm,
  wasm: addWasm('core.wasm'),
  worker: addAsset(files, 'worker.js', await loneScript('src/core/worker.ts')),
  network: addAsset(files, 'network.bin', network),
  networkBytes: network.length,
  largeNetwork,
});
tags.push(`<link rel="preload" href="assets/${earlyWasm}" as="fetch" crossorigin>`);
const pictures = [192, 512].map((size) => ({ size, path: addIcon(files, `icon-${size}.png`) }));
const parts = {
  application: tags,
  styleSheet,
  icon: addIcon(files, 'icon.svg'),
  picture: pictures[1]?.path ?? '',
};
files.set('licences.txt', licences());
files.set('manifest.webmanifest', manifest(pictures));
for (const [name, text] of [
  ...applicationDocuments(parts),
  ...guideDocuments(parts),
  ...searchEngineFiles(),
])
  files.set(name, Buffer.from(text));
files.set('embed.js', await loneScript('src/framed/embed.ts'));
files.set('sw.js', await serviceWorker(files, script, [`assets/${largeNetwork}`]));
writePage(files, output);
