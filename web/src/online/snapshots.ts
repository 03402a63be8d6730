// The last state seen of each running game, so that its board shows before the server answers.
// It is kept apart from the seat: losing one costs nothing.
import { obeysRules } from '../core/rules';
import { isColour, isRules } from '../game/record';
import {
  type Guard,
  isNumber,
  isString,
  listOf,
  nullable,
  oneOf,
  optional,
  shape,
} from '../lib/guards';
import { load, remove, save } from '../lib/storage';
import { PHASES, type State } from './protocol';
import { recordOf } from './record';
import { isRemarks, type Remarks } from './remarks';
import { hasEnded } from './seats';

export interface Snapshot {
  state: State;
  /** By this device's clock, in milliseconds since 1970. */
  receivedAt: number;
  remarks?: Remarks;
}

const isPlayer = nullable(shape({ name: isString }));

const hasShape = shape({
  receivedAt: isNumber,
  remarks: optional(isRemarks),
  state: shape({
    game: isString,
    seq: isNumber,
    settings: isRules,
    players: shape({ black: isPlayer, white: isPlayer }),
    phase: oneOf(PHASES),
    turn: nullable(isColour),
    moves: listOf(isString),
  }),
}) as Guard<Snapshot>;

const FORMAT = {
  version: 1,
  accepts: (value: unknown): value is Snapshot =>
    hasShape(value) && obeysRules(recordOf(value.state, null)),
};

const keyOf = (game: string) => `online.snapshot.${game}`;

export const readSnapshot = (game: string) => load(keyOf(game), FORMAT);

export const dropSnapshot = (game: string) => remove(keyOf(game));

export function keepSnapshot(snapshot: Snapshot): void {
  if (hasEnded(snapshot.state)) dropSnapshot(snapshot.state.game);
  else save(keyOf(snapshot.state.game), FORMAT, snapshot);
}
