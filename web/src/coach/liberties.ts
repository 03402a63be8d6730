// Groups and their liberties, as marks on the board.
import type { Mark } from '../board/scene';
import type { Chain } from '../core/boundary/coach';
import { core } from '../core/core';
import type { Game } from '../core/types';
import { t } from '../lib/strings';

export type { Chain };

export function chainsOf(game: Game): Chain[] {
  using replayed = core.gameOpen(game);
  return core.coachChains(replayed);
}

/** Groups in atari are always marked; with `all`, every stone shows its group's liberties. */
export function libertyMarks(chains: Chain[], all: boolean): Mark[] {
  return chains.flatMap(({ stones, liberties: { length: count } }) => {
    if (count > 1 && !all) return [];
    const look: Omit<Mark, 'point'> =
      count > 1
        ? { kind: 'label', description: t('coach.point.liberties', { count }) }
        : { kind: 'badge', tone: 'bad', description: t('coach.point.atari') };
    return stones.map((point) => ({ ...look, point, text: all ? String(count) : '!' }));
  });
}

export function chainMarks({ liberties }: Chain): Mark[] {
  const description = t('coach.point.liberty');
  return liberties.map((point) => ({ point, kind: 'dot', tone: 'info', description }));
}
