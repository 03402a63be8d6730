// The small boards that illustrate the rules and the tips, by the name of their text.
import { pointNamed } from '../board/geometry';
import { drawnScene, type Mark, type Scene } from '../board/scene';
import { defaultRules, positionOf } from '../core/rules';
import drawings from './drawings.json';

interface Drawing {
  rows: string;
  /** What stands on `points`. */
  mark?: string;
  points?: string;
  last?: string;
  counted?: boolean;
}

const MARKS: Record<string, Omit<Mark, 'point'>> = {
  liberty: { kind: 'dot', tone: 'good' },
  forbidden: { kind: 'cross', tone: 'bad' },
  next: { kind: 'stone', colour: 'black' },
  territory: { kind: 'square' },
};

function owners({ size, stones }: Scene): readonly number[] {
  const start = { stones: [...stones], toMove: 'black' as const };
  return positionOf({ rules: defaultRules(size), start, moves: [] }).count.owners;
}

function picture({ rows, mark = '', points = '', last, counted }: Drawing): Scene {
  const scene = drawnScene(rows.split('/'));
  const look = MARKS[mark];
  return {
    ...scene,
    marks:
      look && points.split(' ').map((name) => ({ ...look, point: pointNamed(name, scene.size) })),
    lastMove: last ? pointNamed(last, scene.size) : null,
    territory: counted ? owners(scene) : undefined,
  };
}

const pictures = (named: Record<string, Drawing>): Record<string, Scene> =>
  Object.fromEntries(Object.entries(named).map(([name, drawing]) => [name, picture(drawing)]));

export const RULE_PICTURES = pictures(drawings.rules);
export const TIP_PICTURES = pictures(drawings.tips);
