// Compares the lead after a short search with those in a file from make.mjs:
//   node bench/leads/score.mjs FILE...
// $NEFES names the program.
import { readRows, setUp, toMove } from '../endings/positions.mjs';
import { Engine } from '../speed/gtp.mjs';

const engine = new Engine([process.env.NEFES ?? 'build/nefes', 'gtp', '--visits=8', '--seed=1']);

/** @type {Map<string, { count: number, leads: number, errors: number }>} */
const bySize = new Map();
for (const [size = '', komi, label, line = ''] of readRows(process.argv.slice(2))) {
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
