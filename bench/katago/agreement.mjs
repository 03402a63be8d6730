// Compares the raw answers of a KataGo network in nefes and in KataGo, on positions from records:
//   node bench/katago/agreement.mjs --net FILE --peer 'katago gtp -model FILE -config FILE' SGF...
// The peer needs rootPolicyOptimism=0. --positions N is for each board size (200), and --kernels LIST names ours (scalar, and the fastest).
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Engine } from '../speed/gtp.mjs';

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    net: { type: 'string', default: '' },
    peer: { type: 'string', default: '' },
    positions: { type: 'string', default: '200' },
    kernels: { type: 'string', default: 'scalar,' },
  },
});

const RULES = [
  { ko: 'POSITIONAL', scoring: 'AREA', tax: 'NONE', suicide: false },
  { ko: 'SIMPLE', scoring: 'TERRITORY', tax: 'SEKI', suicide: false },
  { ko: 'SITUATIONAL', scoring: 'AREA', tax: 'NONE', suicide: true },
].map((rules) => JSON.stringify({ ...rules, whiteHandicapBonus: '0', friendlyPassOk: false }));
const KOMIS = [7.5, 6.5, 0.5, 7, 5.5];

/** Evenly spread over all the moves. @param {number} size @returns {string[]} */
function positionsOf(size) {
  const all = files.flatMap((file) => {
    const text = readFileSync(file, 'latin1');
    const hasVariations = (text.match(/\(\s*;/g) ?? []).length > 1;
    if (hasVariations || !text.includes(`SZ[${size}]`)) return [];
    const moves = [...text.matchAll(/;\s*[BW]\[([a-s]{2})?/g)];
    const firstPass = moves.findIndex((move) => !move[1]);
    return moves.slice(0, firstPass < 0 ? undefined : firstPass).map((_, i) => `${file} ${i + 1}`);
  });
  const count = Math.min(Number(values.positions), all.length);
  return Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)] ?? '');
}

/** @param {Engine} engine @param {string} position @param {number} index */
async function answer(engine, position, index) {
  await engine.ask(`loadsgf ${position}`);
  await engine.ask(`kata-set-rules ${RULES[index % RULES.length]}`);
  await engine.ask(`komi ${KOMIS[index % KOMIS.length]}`);
  const words = (await engine.ask(`kata-raw-nn ${index % 8}`)).split(/\s+/);
  /** @param {string} key */
  const number = (key) => Number(words[words.indexOf(key) + 1]);
  const policy = words
    .slice(words.indexOf('policy') + 1, words.indexOf('policyPass'))
    .map((word) => Number(word) || 0);
  policy.push(number('policyPass'));
  return {
    win: number('whiteWin'),
    lead: number('whiteLead'),
    top: policy.indexOf(Math.max(...policy)),
  };
}

/** @param {number[]} errors @param {number} digits @returns {string} */
function meanAndMost(errors, digits) {
  const mean = errors.reduce((sum, error) => sum + error) / errors.length;
  return `${mean.toFixed(digits)}, ${Math.max(...errors).toFixed(digits)}`;
}

const peer = new Engine(values.peer.split(' '));
const kernels = values.kernels.split(',').map((name) => ({
  name: name || 'fastest',
  engine: new Engine([
    'env',
    `NEFES_KERNEL=${name}`,
    process.env.NEFES ?? 'build/nefes',
    'gtp',
    '--net',
    values.net,
  ]),
}));
console.log('| Board | Positions | Kernel | Same top move | Win: mean, most | Lead: mean, most |');
for (const size of [9, 13, 19]) {
  const positions = positionsOf(size);
  const expected = [];
  for (const [i, position] of positions.entries()) expected.push(await answer(peer, position, i));
  for (const { name, engine } of positions.length > 0 ? kernels : []) {
    const wins = [];
    const leads = [];
    let same = 0;
    for (const [i, wanted] of expected.entries()) {
      const found = await answer(engine, positions[i] ?? '', i);
      wins.push(Math.abs(found.win - wanted.win));
      leads.push(Math.abs(found.lead - wanted.lead));
      if (name === 'scalar' && (leads[i] ?? 0) > 0.1) console.error(`differs: ${positions[i]}`);
      same += Number(found.top === wanted.top);
    }
    const cells = [
      `${size}×${size}`,
      positions.length,
      name,
      same,
      meanAndMost(wins, 5),
      meanAndMost(leads, 3),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
await Promise.all([peer, ...kernels.map(({ engine }) => engine)].map((engine) => engine.stop()));
