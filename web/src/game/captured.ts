// Showing where captured stones stood.
import type { Mark } from '../board/scene';
import { positionOf, rewound } from '../core/rules';
import type { Colour, Game, Point, Position } from '../core/types';
import { t } from '../lib/strings';

export function capturedMark(point: Point, colour: Colour): Mark {
  return { point, kind: 'stone', colour, text: '×', description: t('game.point.captured') };
}

/** The stones whose capture has ended a game of Capture Go. */
export function decidingCapture(game: Game, { outcome, stones }: Position): Mark[] | undefined {
  if (outcome?.reason !== 'capture') return undefined;
  const before = positionOf(rewound(game, game.moves.length - 1));
  return before.stones.flatMap((colour, point) =>
    colour && !stones[point] ? capturedMark(point, colour) : [],
  );
}
