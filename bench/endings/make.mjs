// Makes final positions and has KataGo price a pass in each:
//   node bench/endings/make.mjs FIRST_SEED GAMES 'KATAGO GTP COMMAND' > positions.tsv
// A position is a game between two weak rungs at its first pass; or that game with one stone taken
// back or added, if a weak rung still passes there. $NEFES names the program that plays.
import { Engine } from '../speed/gtp.mjs';
import { KOMI, priceOfPass, setUp, toMove } from './positions.mjs';

const VARIANTS_KEPT = 3;
const VARIANTS_TRIED = 8;

const [firstSeed = '1', games = '1', judgeCommand = ''] = process.argv.slice(2);
const nefes = process.env.NEFES ?? 'build/nefes';

/** @param {number} seed @returns {(limit: number) => number} */
function randomFrom(seed) {
  let state = seed * 7919;
  return (limit) => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
}

/** The move that `player` would make; null if the moves are not legal.
 * @param {Engine} player @param {string[]} moves @returns {Promise<string | null>} */
function replyTo(player, moves) {
  return setUp(player, moves, KOMI).then(
    () => player.ask(`reg_genmove ${toMove(moves)}`),
    () => null,
  );
}

/** @param {Engine[]} players @returns {Promise<string[]>} */
async function playToFirstPass(players) {
  /** @type {string[]} */
  const moves = [];
  for (;;) {
    const move = await replyTo(/** @type {Engine} */ (players[moves.length % 2]), moves);
    if (!move || move === 'pass') return moves;
    moves.push(move);
  }
}

/** @param {string[]} moves @param {(limit: number) => number} random @returns {string[]} */
function vary(moves, random) {
  const late = moves.length - 3 - random(Math.floor(moves.length / 2));
  if (random(4) > 0) return moves.map((move, index) => (index === late ? 'pass' : move));
  return [...moves, `${'ABCDEFGHJ'[random(9)]}${1 + random(9)}`];
}

/** @param {number} seed @returns {Promise<string[][]>} */
async function positionsFrom(seed) {
  const random = randomFrom(seed);
  const players = [0, 1].map(
    (side) => new Engine([nefes, 'gtp', `--level=${1 + random(5)}`, `--seed=${2 * seed + side}`]),
  );
  const moves = await playToFirstPass(players);
  const found = new Map([[moves.join(), moves]]);
  for (let tries = 0; tries < VARIANTS_TRIED && found.size <= VARIANTS_KEPT; tries++) {
    const variant = vary(moves, random);
    if ((await replyTo(/** @type {Engine} */ (players[0]), variant)) === 'pass')
      found.set(variant.join(), variant);
  }
  await Promise.all(players.map((player) => player.stop()));
  return [...found.values()];
}

const judge = new Engine(judgeCommand.split(' '));
console.log('to_move\tcost\tmove\tmoves');
for (let seed = Number(firstSeed); seed < Number(firstSeed) + Number(games); seed++)
  for (const moves of await positionsFrom(seed)) {
    const { cost, move } = await priceOfPass(judge, moves);
    console.log([toMove(moves), cost.toFixed(1), move, moves.join(' ')].join('\t'));
  }
await judge.stop();
