// Tiny KataGo networks of random weights, and the positions on which KataGo's answers are kept.
// To renew katago-answers.json from KataGo itself:
//   node tests/gtp/tiny-katago.mjs katago gtp -config FILE -override-config rootPolicyOptimism=0
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tinyKatago } from '../net/tiny-katago.mjs';
import { Engine, scratchFolder, using } from './engine.mjs';

export const ANSWERS = new URL('katago-answers.json', import.meta.url);
export const VERSIONS = [8, 9, 10, 11, 12, 13, 14, 15, 16];

/** @param {number} version */
export function tinyNetwork(version) {
  const path = join(scratchFolder(), 'tiny.bin.gz');
  writeFileSync(path, tinyKatago(version));
  return path;
}

const AREA = { ko: 'POSITIONAL', scoring: 'AREA', tax: 'NONE', suicide: false };
const TWO_EYES = 'A2 E5 B2 E4 C2 E3 D2 E2 D1 E1 B1 D3';
const POSITIONS = [
  // A ladder that works, on the boards before too; then a ko that has just been taken.
  { size: 9, komi: 7.5, rules: AREA, moves: 'D5 E5 E6 A9 F4 J9 F5' },
  { size: 7, komi: 7, rules: { ...AREA, ko: 'SITUATIONAL' }, moves: 'C4 D4 D5 E5 D3 E3 A1 F4 E4' },
  // A group that is pass-alive, with a stone in its corner, after a pass.
  { size: 6, komi: -2, rules: { ...AREA, suicide: true }, moves: `${TWO_EYES} F6 C3 pass` },
  // Prisoners, and a capture of two stones to take back.
  {
    size: 5,
    komi: 6.5,
    rules: { ko: 'SIMPLE', scoring: 'TERRITORY', tax: 'SEKI', suicide: false },
    moves: 'A2 A1 B2 B1 C1 D4',
  },
];
const KEYS = [
  'whiteWin',
  'noResult',
  'whiteLead',
  'whiteScoreSelfplay',
  'shorttermWinlossError',
  'shorttermScoreError',
  'policy',
  'policyPass',
  'whiteOwnership',
];

/**
 * For each position, the first number after each of KEYS.
 * @param {Engine} engine
 */
export async function rawAnswers(engine) {
  const answers = [];
  for (const [index, { size, komi, rules, moves }] of POSITIONS.entries()) {
    const reply = await engine.ask(
      `boardsize ${size}`,
      'clear_board',
      `kata-set-rules ${JSON.stringify({ ...rules, friendlyPassOk: false })}`,
      `komi ${komi}`,
      ...moves.split(' ').map((move, i) => `play ${'bw'[i % 2]} ${move}`),
      `kata-raw-nn ${[0, 3, 5, 6][index]}`,
    );
    const words = reply.split(/\s+/);
    answers.push(KEYS.map((key) => Number(words[words.indexOf(key) + 1]) || 0));
  }
  return answers;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [program = '', ...args] = process.argv.slice(2);
  const lines = [];
  for (const version of VERSIONS)
    await using(new Engine(program, [...args, '-model', tinyNetwork(version)]), async (katago) => {
      lines.push(`"${version}": ${JSON.stringify(await rawAnswers(katago))}`);
    });
  writeFileSync(ANSWERS, `{\n${lines.join(',\n')}\n}\n`);
}
