// A game in progress: src/wasm/play.c, over src/play.
import type { Colour, GameHandle, Phase } from './game';
import type { Int, Point } from './scalars';

export interface PlayCalls {
  /** The move count to go back to, if there is one. Null asks for people who share the board. */
  undoTarget(game: GameHandle, asker: Colour | null): Int | undefined;
  undoTargetByConsent(game: GameHandle, asker: Colour): Int | undefined;
  /** One stone of each chain that is not marked as proposed. */
  markingDifferences(game: GameHandle, proposal: Point[]): Point[];
  /** The game is over if the computer agrees; otherwise it plays on. */
  markingAcceptAgainstComputer(game: GameHandle, proposal: Point[]): Phase;
  starPoints(size: Int): Point[];
}
