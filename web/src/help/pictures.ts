// The small boards that illustrate the rules and the tips, by the name of their text.
import { pointNamed } from '../board/geometry';
import { drawnScene, type Mark, type Scene } from '../board/scene';
import { defaultRules, positionOf } from '../core/rules';

function picture(rows: string, names = '', mark: Omit<Mark, 'point'> = LIBERTY): Scene {
  const scene = drawnScene(rows.split('/'));
  const points = names.split(' ').filter(Boolean);
  return {
    ...scene,
    marks: points.map((name) => ({ ...mark, point: pointNamed(name, scene.size) })),
  };
}

function counted(rows: string): Scene {
  const scene = picture(rows);
  const start = { stones: [...scene.stones], toMove: 'black' as const };
  const { count } = positionOf({ rules: defaultRules(scene.size), start, moves: [] });
  return { ...scene, territory: count.owners };
}

const LIBERTY = { kind: 'dot', tone: 'good' } as const;
const FORBIDDEN = { kind: 'cross', tone: 'bad' } as const;
const NEXT = { kind: 'stone', colour: 'black' } as const;

export const RULE_PICTURES: Record<string, Scene> = {
  turns: picture('...../...X./...../.O.../.....', 'D2', NEXT),
  liberties: picture('...../...../..X../...../.....', 'C4 B3 D3 C2'),
  capture: picture('...../..X../.XOX./...../.....', 'C2', NEXT),
  suicide: picture('...../..O../.O.O./..O../.....', 'C3', FORBIDDEN),
  ko: {
    ...picture('...../.XO../XO.O./.XO../.....', 'C3', FORBIDDEN),
    lastMove: pointNamed('B3', 5),
  },
  passing: picture('..XO./.XXO./.XO../.XO../.XO..'),
  score: counted('..XO./.XXO./.XO../.XO../.XO..'),
};

export const TIP_PICTURES: Record<string, Scene> = {
  connect: picture('...../...../.XXX./...../.....', 'B4 C4 D4 A3 E3 B2 C2 D2'),
  corners: {
    ...picture('...../...../XX.../..X../..X..', 'A1 A2 B1 B2', { kind: 'square' }),
  },
  surround: picture('...../.XX../XO.../X..../.....', 'C2', NEXT),
  eyes: picture('...../...../OOOOO/XXXXX/X.X.X', 'B1 D1'),
};
