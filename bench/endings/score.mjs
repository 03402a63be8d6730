// Compares `nefes-ending` with the prices in a file from make.mjs, and lists where they disagree:
//   node bench/endings/score.mjs FILE...
// $NEFES names the program.
import { Engine } from '../speed/gtp.mjs';
import { KOMI, readRows, setUp } from './positions.mjs';

const COSTLY = 3;
const FREE = 0.6;

const engine = new Engine([process.env.NEFES ?? 'build/nefes', 'gtp']);
const rows = readRows(process.argv.slice(2));
const tally = { costly: 0, cleared: 0, free: 0, settled: 0 };
for (const [colour, price, move, moves = ''] of rows) {
  const cost = Number(price);
  await setUp(engine, moves.split(' '), KOMI);
  const answer = await engine.ask(`nefes-ending ${colour}`);
  const settled = answer === 'settled';
  if (cost >= COSTLY) {
    tally.costly++;
    tally.cleared += Number(settled);
  } else if (cost < FREE) {
    tally.free++;
    tally.settled += Number(settled);
  }
  if (settled ? cost >= COSTLY : cost < FREE) console.log(`${answer}\t${move} ${cost}\t${moves}`);
}
const milliseconds = (1000 * engine.cpuSeconds()) / rows.length;
console.log(`A pass costs ${COSTLY} or more: ${tally.cleared} of ${tally.costly} called settled`);
console.log(`It costs nothing: ${tally.settled} of ${tally.free} called settled`);
console.log(`${rows.length} positions, ${milliseconds.toFixed(0)} ms of CPU time each`);
await engine.stop();
