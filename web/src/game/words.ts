// Sentences about a game, for every screen that shows one.
import { pointName, type Sides } from '../board/geometry';
import { termsOf } from '../core/rules';
import {
  type Colour,
  type Outcome,
  opponentOf,
  PASS,
  type Point,
  type Position,
  type Refusal,
  type Rules,
} from '../core/types';
import { t } from '../lib/strings';
import { animalName } from '../opponents/animals';
import type { GameRecord } from './record';

export function opponentName({ opponent, rung = 0 }: GameRecord): string {
  if (opponent === 'animal') return animalName(rung);
  return opponent === 'adaptive'
    ? t('game.adaptiveRung', { name: animalName(rung) })
    : t(`game.opponent.${opponent}`);
}

export function playerName(game: GameRecord, colour: Colour): string {
  const given = game.names?.[colour];
  if (given) return given;
  if (colour === game.you) return t('game.you');
  return game.rung === undefined ? t(`game.${colour}`) : t('game.computer');
}

/** Such as "9×9 · komi 5.5". */
export function rulesSummary(rules: Rules): string {
  const parts = termsOf(rules).flatMap(({ name, number, summary }) =>
    summary ? t(`game.summary.${summary}`, { [name]: number }) : [],
  );
  return [sizeText(rules), ...parts].join(' · ');
}

export const moveName = (point: Point, { size, rows }: Sides) =>
  point === PASS ? t('game.pass') : pointName(point, size, rows);

export const sizeText = ({ size, columns, rows }: Rules) => `${columns || size}×${rows || size}`;

export function refusalText({ reason, repeats }: Refusal): string {
  if (reason !== 'repeats') return t(`game.refused.${reason}`);
  return repeats > 0 ? t('game.refused.repeats', { move: repeats }) : t('game.refused.start');
}

export function turnText({ toMove }: Position, you: Colour | null): string {
  return toMove === you ? t('game.turn.you') : t(`game.turn.${toMove}`);
}

/** To be shown for as long as one more pass would end the game. */
export function passText({ toMove }: Position, you: Colour | null): string {
  const passer = opponentOf(toMove);
  return `${t(`game.passed.${passer === you ? 'you' : passer}`)} ${t('game.onePassMore')}`;
}

export function winnerText({ reason, winner }: Outcome, you: Colour | null): string {
  if (reason === 'no-result') return t('game.noResult');
  if (winner === null) return t('game.draw');
  return winner === you ? t('game.wins.you') : t(`game.wins.${winner}`);
}

/** Such as "by 3.5 points"; it follows winnerText. */
export function marginText({ reason, winner, margin }: Outcome): string {
  if (reason !== 'count') return t(`game.by.${reason}`);
  return winner === null ? t('game.by.equal') : t('game.by.count', { count: margin });
}

export function outcomeText(outcome: Outcome, you: Colour | null): string {
  return `${winnerText(outcome, you)} (${marginText(outcome)})`;
}

/** The last move, and how many stones it took. */
export function moveText({ lastMove, toMove, size }: Position, captured: number): string {
  const mover = opponentOf(toMove);
  if (lastMove === null || lastMove === PASS) return t(`game.passed.${mover}`);
  const move = `${t(`game.${mover}`)}: ${pointName(lastMove, size)}.`;
  return captured > 0 ? `${move} ${t('game.captured', { count: captured })}` : move;
}
