// Positions as moves that alternate from Black, and what KataGo makes of a pass in them.
import { readFileSync } from 'node:fs';

/** @typedef {import('../speed/gtp.mjs').Engine} Engine */

export const KOMI = 5.5;

/** @param {string[]} moves @returns {string} */
export const toMove = (moves) => (moves.length % 2 === 0 ? 'b' : 'w');

/** The cells of tab-separated files, without their headings.
 * @param {string[]} files @returns {string[][]} */
export const readRows = (files) =>
  files
    .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n').slice(1))
    .map((row) => row.split('\t'));

/** @param {Engine} engine @param {string[]} moves @param {number} komi @param {number} size
 * @returns {Promise<void>} */
export async function setUp(engine, moves, komi, size = 9) {
  for (const line of [`boardsize ${size}`, 'clear_board', `komi ${komi}`]) await engine.ask(line);
  for (const [index, move] of moves.entries()) await engine.ask(`play ${'bw'[index % 2]} ${move}`);
}

/** The judge's move for `colour`, and that side's lead.
 * @param {Engine} judge @param {string} colour @returns {Promise<{ move: string, lead: number }>} */
async function bestFor(judge, colour) {
  const report = await judge.ask(`kata-search_analyze ${colour}`);
  const [, move = '', lead] = /info move (\S+) .*?scoreLead (\S+)/.exec(report) ?? [];
  if (lead === undefined) throw new Error(`the judge gave no lead: ${report}`);
  return { move, lead: Number(lead) };
}

/** Komi is set so that the game is close, which is when a network looks hardest for a point.
 * @param {Engine} judge @param {string[]} moves @returns {Promise<{ move: string, cost: number }>} */
export async function priceOfPass(judge, moves) {
  await setUp(judge, moves, KOMI);
  const whiteLead = Number(/whiteLead (\S+)/.exec(await judge.ask('kata-raw-nn 0'))?.[1]);
  await judge.ask(`komi ${Math.floor(KOMI - whiteLead) + 0.5}`);
  const playing = await bestFor(judge, toMove(moves));
  await judge.ask(`play ${toMove(moves)} pass`);
  const passing = await bestFor(judge, toMove([...moves, 'pass']));
  return { move: playing.move, cost: Math.max(playing.lead + passing.lead, 0) };
}
