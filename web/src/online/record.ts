// The server's state as a game that the core can replay, and as a saved game once it is over.
import { pointName, pointNamed } from '../board/geometry';
import { rulesIn } from '../core/rules';
import { type Colour, type Outcome, opponentOf, PASS, type Point } from '../core/types';
import { type GameRecord, importGame, readGame } from '../game/record';
import { t } from '../lib/strings';
import { animalName } from '../opponents/animals';
import type { State, Summary } from './protocol';

export const pointOf = (name: string, size: number) =>
  name === 'pass' ? PASS : pointNamed(name, size);

export const nameOf = (point: Point, size: number) =>
  point === PASS ? 'pass' : pointName(point, size);

export const outcomeOf = ({ result }: Summary): Outcome | null =>
  result && { reason: result.reason, winner: result.winner ?? null, margin: result.margin ?? 0 };

function forfeitOf({ result }: State): GameRecord['forfeit'] {
  if (!result?.winner || (result.reason !== 'resignation' && result.reason !== 'time')) return;
  return { loser: opponentOf(result.winner), reason: result.reason };
}

export const recordId = (game: string) => `online-${game}`;

export const computerName = (rung: number) => t('online-home.computer', { name: animalName(rung) });

export const nameOfPlayer = (player: Summary['players'][Colour]) =>
  player?.rung ? computerName(player.rung) : player?.name || undefined;

export function recordOf(state: State, you: Colour | null): GameRecord {
  const { players, marking } = state;
  const rules = rulesIn(state.settings);
  const points = (names: string[]) => names.map((name) => pointOf(name, rules.size));
  return {
    id: recordId(state.game),
    created: state.updatedAt,
    updated: state.updatedAt,
    opponent: 'online',
    you,
    names: { black: nameOfPlayer(players.black), white: nameOfPlayer(players.white) },
    rules,
    moves: points(state.moves),
    resumedAt: state.resumedAt ?? undefined,
    restoresTerritory: state.restoresTerritory,
    dead: marking ? points(marking.dead) : undefined,
    accepted: marking?.accepted,
    forfeit: forfeitOf(state),
    outcome: outcomeOf(state),
  };
}

/** Only a finished game is saved, so a running one cannot be opened for review. */
export function keepIfFinished(state: State, you: Colour | null): void {
  if (state.phase !== 'over') return;
  const record = recordOf(state, you);
  const known = readGame(record.id);
  if (!known || (you && !known.you)) importGame(record);
}
