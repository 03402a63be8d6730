// node bench/review/compare.mjs NEFES JUDGE [ARGUMENT...]
// How well `nefes review` agrees with KataGo on the games between weak players in games/.
// $REVIEW_OPTIONS are passed to `nefes review`.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Judge } from './judge.mjs';

/** The rest of such a game is mostly the capture of dead stones. */
const MOVES_A_GAME = 40;
const MISTAKE = 3;
const GAMES = fileURLToPath(new URL('games/', import.meta.url));

/** @typedef {{ ours: number, theirs: number }} Pair */

/** @param {number[]} values */
function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {Pair[]} pairs */
const medianError = (pairs) => median(pairs.map((p) => Math.abs(p.ours - p.theirs))).toFixed(2);

/** @param {Pair[]} some @param {Pair[]} all */
const share = (some, all) =>
  `${some.length} of ${all.length} (${Math.round((100 * some.length) / all.length)}%)`;

/** @param {string} nefes */
function reviewGames(nefes) {
  const files = readdirSync(GAMES).map((name) => GAMES + name);
  const options = process.env.REVIEW_OPTIONS?.split(' ') ?? [];
  const report = execFileSync(nefes, ['review', '--json', ...options, ...files]);
  return JSON.parse(report.toString()).games;
}

const [nefes, ...judgeCommand] = process.argv.slice(2);
if (judgeCommand.length === 0) {
  console.error('usage: node bench/review/compare.mjs NEFES JUDGE [ARGUMENT...]');
  process.exit(2);
}

const judge = new Judge(judgeCommand);
/** @type {Pair[]} */
const leads = [];
/** @type {Pair[]} */
const losses = [];
for (const { size, komi, steps } of reviewGames(nefes)) {
  const game = { size, komi, moves: steps.slice(1) };
  let before = await judge.leadAfter(game, 0);
  for (const { number, colour, lead, loss } of game.moves.slice(0, MOVES_A_GAME)) {
    const after = await judge.leadAfter(game, number);
    leads.push({ ours: lead, theirs: after });
    const theirs = Math.max(0, colour === 'black' ? before - after : after - before);
    losses.push({ ours: loss, theirs });
    before = after;
  }
}
await judge.close();

const ours = losses.filter((loss) => loss.ours >= MISTAKE);
const theirs = losses.filter((loss) => loss.theirs >= MISTAKE);
const both = ours.filter((loss) => theirs.includes(loss));
console.log(`moves                           ${losses.length}`);
console.log(`median error of the lead        ${medianError(leads)} points`);
console.log(`median error of a move's loss   ${medianError(losses)} points`);
console.log(`our mistakes that it confirms   ${share(both, ours)}`);
console.log(`its mistakes that we find       ${share(both, theirs)}`);
const disputed = [...ours, ...theirs].filter((loss) => !both.includes(loss));
const named = disputed.map((loss) => `${loss.ours.toFixed(1)}/${loss.theirs.toFixed(1)}`);
console.log(`disputed losses, ours/its       ${named.join(' ')}`);
