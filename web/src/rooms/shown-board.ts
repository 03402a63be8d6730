// The board that a host shows, between the protocol's two strings and a scene.
import { drawnScene, type Mark, type Scene } from '../board/scene';
import type { ShownBoard } from '../online/room-protocol';

const SHAPES: Record<string, Mark['kind']> = { o: 'ring', x: 'cross', t: 'triangle', s: 'square' };
/** Too few to write with. */
const LABEL = /^[A-H1-9]$/;

export function sceneOfShown({ size, stones, marks }: ShownBoard): Scene {
  return {
    size,
    stones: drawnScene([stones]).stones,
    lastMove: marks.includes('*') ? marks.indexOf('*') : null,
    marks: [...marks].flatMap((sign, point): Mark[] => {
      const kind = SHAPES[sign];
      return kind
        ? [{ point, kind }]
        : LABEL.test(sign)
          ? [{ point, kind: 'label', text: sign }]
          : [];
    }),
  };
}

export function shownOfScene({ size, stones, lastMove, marks = [] }: Scene): ShownBoard {
  const signs = stones.map((_, point): string => (point === lastMove ? '*' : '.'));
  for (const { point, kind, text = '' } of marks) {
    const sign = Object.keys(SHAPES).find((key) => SHAPES[key] === kind) ?? LABEL.exec(text)?.[0];
    if (sign) signs[point] = sign;
  }
  return {
    size,
    stones: stones.map((stone) => (stone ? { black: 'X', white: 'O' }[stone] : '.')).join(''),
    marks: signs.join(''),
  };
}
