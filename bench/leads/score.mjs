// Compares the lead after a short search with those in a file from make.mjs:
//   node bench/leads/score.mjs [--visits N] [--net FILE] FILE...
// $NEFES names the program. The search has 32 visits unless told otherwise.
import { parseArgs } from 'node:util';
import { readRows, setUp, toMove } from '../endings/positions.mjs';
import { Engine } from '../speed/gtp.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { visits: { type: 'string', default: '32' }, net: { type: 'string' } },
});
const options = Object.entries(values).map(([name, value]) => `--${name}=${value}`);
const engine = new Engine([process.env.NEFES ?? 'build/nefes', 'gtp', '--seed=1', ...options]);

/** @type {Map<string, { count: number, leads: number, errors: number }>} */
const bySize = new Map();
for (const [size = '', komi, label, line = ''] of readRows(positionals)) {
  const moves = line.split(' ');
  await setUp(engine, moves, Number(komi), Number(size));
  const report = await engine.ask(`kata-genmove_analyze ${toMove(moves)} rootInfo true`);
  const own = Number(/rootInfo .*?scoreLead (\S+)/.exec(report)?.[1]);
  const sums = bySize.get(size) ?? { count: 0, leads: 0, errors: 0 };
  sums.count++;
  sums.leads += Math.abs(Number(label));
  sums.errors += Math.abs((toMove(moves) === 'b' ? own : -own) - Number(label));
  bySize.set(size, sums);
}
console.log('| Board | Positions | Mean lead | Mean error |');
for (const [size, { count, leads, errors }] of bySize)
  console.log(
    `| ${size}×${size} | ${count} | ${(leads / count).toFixed(0)} | ${(errors / count).toFixed(1)} |`,
  );
await engine.stop();
