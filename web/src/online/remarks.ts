// What the opponent has done to the marks of dead stones, so that the player can be shown it.
import type { Colour } from '../core/types';
import { isString, listOf, shape } from '../lib/guards';
import type { News, State } from './protocol';

export interface Remarks {
  /** The stones that the opponent changed last, since the player accepted. */
  changed: string[];
  /** The stones that either player has ever unmarked. */
  revived: string[];
}

export const isRemarks = shape<Remarks>({ changed: listOf(isString), revived: listOf(isString) });

const without = (stones: string[], others: string[]) =>
  stones.filter((stone) => !others.includes(stone));

export function remarksAfter(
  before: { state: State; remarks?: Remarks } | undefined,
  { phase, marking, events }: News,
  you: Colour | undefined,
): Remarks | undefined {
  if (!you || phase !== 'marking' || !marking) return undefined;
  const was = before?.state.marking?.dead ?? [];
  const unmarked = without(was, marking.dead);
  const toggled = [...unmarked, ...without(marking.dead, was)];
  const byOpponent = events.some(({ type, colour }) => type.startsWith('mark-') && colour !== you);
  const earlier = without(before?.remarks?.changed ?? [], toggled);
  return {
    changed: marking.accepted.includes(you) ? [] : [...earlier, ...(byOpponent ? toggled : [])],
    revived: [...without(before?.remarks?.revived ?? [], unmarked), ...unmarked],
  };
}

/**
 * The stones to point out. The opponent's page may be the first to propose marks: those are news
 * only where they differ from what this page would have `proposed`.
 */
export function surprises({ changed, revived }: Remarks, dead: string[], proposed: string[]) {
  if (changed.length === 0) return [];
  const expected = without(proposed, revived);
  return [...without(changed, expected), ...without(expected, dead)];
}
