// A release's terminal game, and a small model with what that release made of it.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../../server/support/server.mjs';
import { playInTerminal, readModel } from '../support.mjs';

/** Random weights, but symmetric kernels: the search may turn the board as it likes. */
const WRITE_MODEL = `import itertools, random, sys
from train.model_file import Model, Shape
def weight(name, at):
    if name in ("stem", "tower"):
        at = (*at[:-3], abs(at[-3] - 1) + abs(at[-2] - 1), at[-1])
    return random.Random(f"{name}{at}").gauss(0, 0.1 if name == "tower" else 0.3)
shape = Shape(4, 8, 8)
arrays = {name: [weight(name, at) for at in itertools.product(*map(range, sides))]
          for name, sides in shape.arrays().items()}
open(sys.argv[1], "wb").write(Model(shape, arrays).to_bytes())`;

/** @param {string} folder */
export function freezeTerminalGame(folder) {
  const home = newFolder();
  const options = ['--level', 'medium', '--colour', 'white', '--handicap', '2', '--komi', '3.5'];
  const said = playInTerminal(home, 'e5\ng3\nlist\n', ...options);
  const games = join(home, 'nefes/games');
  copyFileSync(join(games, readdirSync(games)[0]), join(folder, 'terminal.sgf'));
  return said.match(/^Black: .*\nWhite: .*$/m)?.[0];
}

/** @param {string} folder */
export function freezeModel(folder) {
  execFileSync('python3', ['-c', WRITE_MODEL, join(folder, 'model.bin')]);
  return readModel(join(folder, 'model.bin'));
}
