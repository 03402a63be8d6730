// How long the page takes to judge the positions in a file from make.mjs, on the slow phone's
// profile: Chromium's CPU time, multiplied by that profile's slowdown.
//   node bench/endings/phone.mjs CORE.wasm FILE...
import { openChromium } from '../speed/chromium.mjs';
import { KOMI, readRows } from './positions.mjs';

const SLOWDOWN = 4;

const chromium = await openChromium(process.argv[2] ?? '');
/** @type {number[]} */
const seconds = [];
for (const [, , , moves = ''] of readRows(process.argv.slice(3)))
  seconds.push(SLOWDOWN * (await chromium.timeEnding(KOMI, moves.split(' '))));
await chromium.close();

seconds.sort((a, b) => a - b);
/** @param {number} share @returns {string | undefined} */
const within = (share) => seconds[Math.ceil(share * seconds.length) - 1]?.toFixed(2);
console.log(`Median ${within(0.5)} s, nine in ten ${within(0.9)} s, longest ${within(1)} s`);
