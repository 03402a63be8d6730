// The review in words.
import { pointName } from '../board/geometry';
import { reasonText } from '../coach/advice';
import { type Colour, PASS, type Point } from '../core/types';
import { playerName } from '../game/words';
import { t } from '../lib/strings';
import type { RecordNode } from '../records/sgf';
import { recordedName } from '../records/words';
import type { Step } from './findings';
import type { Subject } from './subject';
import type { Showing } from './use-cursor';

export const moveName = (point: Point, size: number) =>
  point === PASS ? t('game.pass') : pointName(point, size);

export const sideName = ({ game, played }: Subject, colour: Colour) =>
  played ? playerName(played, colour) : recordedName(game, colour);

export const sidesText = (subject: Subject) =>
  `${sideName(subject, 'black')} – ${sideName(subject, 'white')}`;

/** Such as "Black +3.5". */
export function leadText(lead: number): string {
  const side = lead === 0 ? 'even' : lead > 0 ? 'black' : 'white';
  return t(`review.lead.${side}`, { count: Math.abs(lead) });
}

/** Such as "Move 12: White D4". */
export function placeText({ number, move, position }: RecordNode): string {
  if (!move) return number === 0 ? t('review.start') : t('review.afterMove', { number });
  const point = moveName(move.point, position.size);
  return t('review.move', { number, colour: t(`game.${move.colour}`), point });
}

export function gradeText({ grade, loss = 0 }: Step): string {
  if (!grade) return '';
  const name = t(`review.grade.${grade}`);
  return loss > 0 ? `${name}, ${t('review.lost', { count: loss })}` : name;
}

/** What was wrong and what was better, by whichever of the two reasons says more. */
export function lessonText({ better = [], fault, merit }: Step, size: number): string {
  const instead = t('review.better', { point: moveName(better[0] ?? PASS, size) });
  if (!fault) return instead;
  if (fault.code === 'loses' && merit) return `${instead} ${reasonText(merit)}`;
  return `${reasonText(fault)} ${instead}`;
}

/** What the board is showing, said in sentences. */
export function explanation(node: RecordNode, step: Step, showing: Showing): string[] {
  const names = (line: Point[]) => line.map((point) => moveName(point, node.position.size));
  const [better, ...sequel] = names(step.better ?? []);
  if (showing === 'best') return [t('review.bestLine', { line: names(step.best).join(', ') })];
  if (better === undefined) return [];
  if (showing === null) return [lessonText(step, node.position.size)];
  const instead = t('review.better', { point: better });
  const then = sequel.length > 0 ? t('review.then', { line: sequel.join(', ') }) : '';
  return [instead, step.merit ? reasonText(step.merit) : '', then];
}
