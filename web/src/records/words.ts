// Sentences and names for records. They need the locale area `records`.
import type { Colour } from '../core/types';
import { outcomeText, sizeText, winnerText } from '../game/words';
import { t } from '../lib/strings';
import type { GameInfo, Problem } from './sgf';

export function faultText({ fault, number, charset = '' }: Problem): string {
  const isStart = fault === 'move-repeats' && number === 0;
  return t(`records.fault.${isStart ? 'move-repeats-start' : fault}`, { number, charset });
}

/** The fault, after its place. */
export function problemText(problem: Problem): string {
  const { line, column, move } = problem;
  const text = faultText(problem);
  if (line > 0) return t('records.atPlace', { line, column, text });
  return move > 0 ? t('records.atMove', { move, text }) : text;
}

export function recordedName(
  { players, ranks }: Pick<GameInfo, 'players' | 'ranks'>,
  colour: Colour,
): string {
  const name = players[colour].trim() || t(`game.${colour}`);
  const rank = ranks[colour].trim();
  return rank ? `${name} (${rank})` : name;
}

export function recordedTitle(
  info: Pick<GameInfo, 'players' | 'ranks' | 'name'>,
  fallback = '',
): string {
  const unnamed = !info.players.black && !info.players.white && (info.name || fallback);
  return unnamed || `${recordedName(info, 'black')} – ${recordedName(info, 'white')}`;
}

/** In words where the record's result has SGF's form; otherwise as it is written. */
export function resultText(
  { outcome, result }: Pick<GameInfo, 'outcome' | 'result'>,
  you: Colour | null = null,
): string {
  if (!outcome) return result === '?' ? '' : result;
  const lacksMargin = outcome.reason === 'count' && outcome.winner && outcome.margin === 0;
  return lacksMargin ? winnerText(outcome, you) : outcomeText(outcome, you);
}

/** Such as "19×19 · 2016-03-09 · White wins (by resignation)". */
export function recordedDetail(info: GameInfo): string {
  return [sizeText(info.rules), info.date, resultText(info)].filter(Boolean).join(' · ');
}
