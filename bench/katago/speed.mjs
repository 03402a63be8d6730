// Visits a CPU second of nefes and of KataGo, with the same network, on the positions of `nefes bench`:
//   node bench/katago/speed.mjs --net FILE --peer 'katago gtp -model FILE -config FILE'
// --visits N is for each position (100), and --kernels LIST names ours (the fastest, and avx2).
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { Engine } from '../speed/gtp.mjs';
import { katagoSearcher } from '../speed/katago.mjs';

const { values } = parseArgs({
  options: {
    net: { type: 'string', default: '' },
    peer: { type: 'string', default: '' },
    visits: { type: 'string', default: '100' },
    kernels: { type: 'string', default: ',avx2' },
  },
});

/** @param {string} kernel @param {number} size */
function bench(kernel, size) {
  const args = [
    'bench',
    '--json',
    `--net=${values.net}`,
    `--size=${size}`,
    `--visits=${values.visits}`,
  ];
  const env = { ...process.env, NEFES_KERNEL: kernel };
  return JSON.parse(
    execFileSync(process.env.NEFES ?? 'build/nefes', args, { env, encoding: 'utf8' }),
  );
}

const peer = new Engine(values.peer.split(' '));
const search = katagoSearcher(peer);
for (const size of [9, 19]) {
  const reports = values.kernels.split(',').map((kernel) => bench(kernel, size));
  const [board] = reports[0].boards;
  await search(board, [], 1); // it sets its network up anew for each size
  let [count, seconds] = [0, 0];
  for (const moves of board.positions) {
    const tally = await search(board, moves.split(' '), Number(values.visits));
    count += tally.count;
    seconds += tally.cpu_seconds;
  }
  const cells = reports.map(({ kernel, boards: [{ visits }] }) => {
    const rate = visits.count / visits.cpu_seconds;
    return `${kernel} ${rate.toPrecision(3)} (${((rate * seconds) / count).toFixed(1)}×)`;
  });
  console.log(
    `| ${size}×${size} | KataGo ${(count / seconds).toPrecision(3)} | ${cells.join(' | ')} |`,
  );
}
await peer.stop();
