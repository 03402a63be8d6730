// Positions that several tests begin from. Black is to move in each.

/** Black has the right, with one dead white stone on H5; White has the left. Black should win. */
export const ONE_DEAD_STONE = [
  '. . O O X X . . .',
  '. O . O X . X X X',
  '. . O O X X . . .',
  '. O . O X . X . .',
  '. . O O X X X O .',
  '. O . O X . X . .',
  '. . O O X X . . .',
  '. O . O X . X X X',
  '. . O O X X . . .',
];

export const SETTLED = ONE_DEAD_STONE.map((row) => row.replace('X O .', 'X X .'));

/** Black's two stones on E5 and E4 have one liberty, E3. */
export const IN_ATARI = 'E5 D5 E4 D4 C3 F5 G7 F4 C7 E6';

/** White's E5 has just taken F5 in a ko, at move 8. */
export const KO = 'D5 F6 E6 F4 E4 G5 F5 E5';
