// Makes lopsided positions, from handicap games between weak rungs, and has KataGo give each lead:
//   node bench/leads/make.mjs SIZE GAMES 'KATAGO GTP COMMAND' > leads.tsv
// $NEFES names the program that plays.
import { setUp, toMove } from '../endings/positions.mjs';
import { Engine } from '../speed/gtp.mjs';

const KOMI = 7.5;
const POSITIONS_A_GAME = 6;

const [size, games] = /** @type {[number, number]} */ (process.argv.slice(2, 4).map(Number));
const judge = new Engine((process.argv[4] ?? '').split(' '));
const nefes = process.env.NEFES ?? 'build/nefes';
const stride = Math.round(size ** 2 / 10);

/** Black's stones, with White's passes between them.
 * @param {Engine} player @param {number} stones @returns {Promise<string[]>} */
async function handicap(player, stones) {
  await setUp(player, [], KOMI, size);
  if (stones < 2) return [];
  return (await player.ask(`fixed_handicap ${stones}`)).replaceAll(' ', ' pass ').split(' ');
}

console.log('size\tkomi\tblack_lead\tmoves');
for (let game = 0; game < games; game++) {
  const players = [game % 4, (game >> 1) % 4].map(
    (step) => new Engine([nefes, 'gtp', `--level=${2 + 2 * step}`, `--seed=${game}`]),
  );
  const moves = await handicap(/** @type {Engine} */ (players[0]), game % (size > 9 ? 10 : 6));
  for (let played = 0; played < POSITIONS_A_GAME * stride; played++) {
    const player = /** @type {Engine} */ (players[moves.length % 2]);
    await setUp(player, moves, KOMI, size);
    moves.push(await player.ask(`reg_genmove ${toMove(moves)}`));
    if (moves.at(-1) === 'pass') break;
    if (played % stride !== 3) continue;
    await setUp(judge, moves, KOMI, size);
    await judge.ask('kata-set-rule whiteHandicapBonus 0');
    const lead = -Number(/whiteLead (\S+)/.exec(await judge.ask('kata-raw-nn 0'))?.[1]);
    console.log([size, KOMI, lead.toFixed(1), moves.join(' ')].join('\t'));
  }
  await Promise.all(players.map((player) => player.stop()));
}
await judge.stop();
