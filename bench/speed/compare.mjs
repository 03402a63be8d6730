// node bench/speed/compare.mjs KATAGO_COMMAND...
// Times the release build, natively and in Chromium, beside KataGo, and prints the ratios.
// All search the same positions for the same visits from an empty tree and cache, in turns.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { openChromium } from './chromium.mjs';
import { Engine } from './gtp.mjs';
import { katagoSearcher } from './katago.mjs';

/**
 * @typedef {import('./katago.mjs').Tally} Tally
 * @typedef {import('./katago.mjs').Terms} Terms
 * @typedef {Terms & { positions: string[], visits: Tally & { per_second: number } }} Board
 * @typedef {import('./katago.mjs').Searcher} Searcher
 */

/** @param {string} path */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const NEFES = inProject('build/nefes');
const PLANS = [
  { size: 9, visits: 400, rounds: 3 },
  { size: 13, visits: 300, rounds: 1 },
  { size: 19, visits: 200, rounds: 1 },
];

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * @param {{ size: number, visits: number, threads?: number, kernel?: string }} settings
 * @returns {{ kernels: string[], signature: string, boards: [Board] }}
 */
function bench({ size, visits, threads = 1, kernel = '' }) {
  const args = ['bench', '--json', `--size=${size}`, `--visits=${visits}`, `--threads=${threads}`];
  const env = { ...process.env, NEFES_KERNEL: kernel };
  return JSON.parse(execFileSync(NEFES, args, { env, encoding: 'utf8' }));
}

/**
 * Visits a CPU second, by contestant.
 * @param {(typeof PLANS)[number]} plan @param {string[]} kernels
 * @param {Record<string, Searcher>} searchers @returns {Promise<Map<string, number>>}
 */
async function race({ size, visits, rounds }, kernels, searchers) {
  /** @type {Map<string, Tally>} */
  const totals = new Map();
  /** @param {string} name @param {Tally} tally */
  const add = (name, { count, cpu_seconds }) => {
    const total = totals.get(name) ?? { count: 0, cpu_seconds: 0 };
    totals.set(name, { count: total.count + count, cpu_seconds: total.cpu_seconds + cpu_seconds });
  };
  const [board] = bench({ size, visits: 1 }).boards;
  for (let round = 0; round < rounds; round++) {
    for (const [name, search] of Object.entries(searchers))
      for (const moves of board.positions) add(name, await search(board, moves.split(' '), visits));
    for (const kernel of kernels)
      add(`nefes ${kernel}`, bench({ size, visits, kernel }).boards[0].visits);
  }
  return new Map([...totals].map(([name, total]) => [name, total.count / total.cpu_seconds]));
}

/** @param {Map<string, number>[]} races one for each plan */
function printRaces(races) {
  /** @param {string} name @param {string[]} cells */
  const row = (name, cells) =>
    console.log(name.padEnd(20) + cells.map((cell) => cell.padStart(16)).join(''));
  row(
    'Visits a CPU second',
    PLANS.map(({ size }) => `${size}x${size}`),
  );
  for (const name of races[0]?.keys() ?? []) {
    const cells = races.map((rates) => {
      const rate = Number(rates.get(name));
      const ratio = `${(rate / Number(rates.get('KataGo'))).toFixed(1)}x`;
      return `${rate.toFixed(0)} ${ratio.padStart(6)}`;
    });
    row(name, cells);
  }
}

/** By the clock on the wall, so it needs two idle cores. @returns {number} */
function twoThreadsOverOne() {
  /** @param {number} threads */
  const rate = (threads) => bench({ size: 9, visits: 3000, threads }).boards[0].visits.per_second;
  return median(Array.from({ length: 11 }, () => rate(2) / rate(1)));
}

/** @param {number} visits @returns {Promise<{ milliseconds: number, megabytes: number }>} */
async function firstMove(visits) {
  const start = performance.now();
  const engine = new Engine([NEFES, 'gtp', `--visits=${visits}`]);
  await engine.ask('boardsize 9');
  await engine.ask('genmove b');
  const result = { milliseconds: performance.now() - start, megabytes: engine.peakMegabytes() };
  await engine.stop();
  return result;
}

async function printAlone() {
  const starts = [];
  for (let i = 0; i < 9; i++) starts.push((await firstMove(1)).milliseconds);
  console.log(`Two threads over one              ${twoThreadsOverOne().toFixed(2)}x`);
  console.log(`Start to a one-visit move         ${median(starts).toFixed(0)} ms`);
  console.log(
    `Resident memory at 10,000 visits  ${(await firstMove(10000)).megabytes.toFixed(1)} MB`,
  );
}

/** @param {string[]} katagoCommand */
async function main(katagoCommand) {
  const { kernels, signature } = bench({ size: 9, visits: 1 });
  const katago = new Engine(katagoCommand);
  const version = await katago.ask('version');
  const browser = await openChromium(inProject('build/wasm/core.wasm'));
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores; KataGo ${version}`);
  console.log(`Chromium ${browser.version}; signature ${signature}\n`);
  const searchers = { KataGo: katagoSearcher(katago), 'nefes in Chromium': browser.search };
  const vectorKernels = kernels.filter((kernel) => kernel !== 'scalar');
  const races = [];
  for (const plan of PLANS) races.push(await race(plan, vectorKernels, searchers));
  await Promise.all([katago.stop(), browser.close()]);
  printRaces(races);
  console.log();
  await printAlone();
}

if (process.argv.length < 3) {
  console.error('Usage: node bench/speed/compare.mjs katago gtp -model B6C96_FILE -config FILE');
  process.exit(2);
}
await main(process.argv.slice(2)).catch((error) => {
  console.error(`compare: ${error.message}`);
  process.exit(1);
});
