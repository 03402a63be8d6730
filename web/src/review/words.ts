// The review in words.
import type { Sentence } from '../core/boundary/review';
import type { Colour } from '../core/types';
import { moveName, playerName } from '../game/words';
import { t } from '../lib/strings';
import type { RecordNode } from '../records/sgf';
import { recordedName } from '../records/words';
import type { Step } from './findings';
import type { Subject } from './subject';
import type { Showing } from './use-cursor';

export const sideName = ({ game, played }: Subject, colour: Colour) =>
  played ? playerName(played, colour) : recordedName(game, colour);

export const sidesText = (subject: Subject) =>
  `${sideName(subject, 'black')} – ${sideName(subject, 'white')}`;

/** The core chooses the sentences, as it does for `nefes review`. */
export const sentenceText = ({ key, count, name, value }: Sentence) =>
  t(key, name ? { count, [name]: value } : { count });

/** Such as "Black +3.5". */
export const leadText = ({ wording }: Step) => sentenceText(wording.lead);

/** Such as "Move 12: White D4". */
export function placeText({ number, move, position }: RecordNode): string {
  if (!move) return number === 0 ? t('review.start') : t('review.afterMove', { number });
  const point = moveName(move.point, position);
  return t('review.move', { number, colour: t(`game.${move.colour}`), point });
}

export const gradeText = ({ wording }: Step) => wording.grade.map(sentenceText).join(', ');

/** What the board is showing, said in sentences. */
export function explanation({ wording }: Step, showing: Showing = null): string {
  const sentences = showing ? wording[`${showing}Line`] : wording.lesson;
  return sentences.map(sentenceText).join(' ');
}
