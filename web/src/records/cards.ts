// What the list needs of each game and record. Cards are kept, so the list opens none of them.
import { core } from '../core/core';
import { games } from '../game/archived';
import { type GameRecord, isEmpty } from '../game/record';
import { sizeText } from '../game/words';
import { stampOf } from './analyses';
import { digest } from './digest';
import { type OpenedRecord, records } from './opened';
import { type GameInfo, isRectangle } from './sgf';

/** Of both kinds of card. Raising it has every card made again. */
const VERSION = 1;

export interface GameCard {
  /** The game without its stones. */
  heading: GameRecord;
  stamp: string;
  isEmpty: boolean;
}

export interface RecordedCard {
  info: GameInfo;
  /** Such as "19×19". */
  size: string;
  canReview: boolean;
}

export interface RecordCard extends Pick<OpenedRecord, 'opened' | 'fileName'> {
  digests: string[];
  games: RecordedCard[];
}

/** Two records are the same file if they share one: in whichever charset it was read. */
export const digestsOf = ({ text, original }: Pick<OpenedRecord, 'text' | 'original'>) =>
  original ? [digest(original.bytes), digest(text)] : [digest(text)];

function gameCard(game: GameRecord): GameCard {
  const heading = { ...game, start: undefined, moves: [], dead: undefined };
  return { heading, stamp: stampOf(game), isEmpty: isEmpty(game) };
}

function recordCard(record: OpenedRecord): RecordCard {
  using parsed = core.recordOpen(new TextEncoder().encode(record.text));
  const cards = core.recordContents(parsed).games.map((root): RecordedCard => {
    const { moveNodes, caveats: _, problems: __, ...info } = core.recordGame(parsed, root);
    return {
      info,
      size: sizeText(info.rules),
      canReview: moveNodes.length > 0 && !isRectangle(info.rules),
    };
  });
  const { opened, fileName } = record;
  return { opened, fileName, digests: digestsOf(record), games: cards };
}

export const gameCards = () => games.summaries(VERSION, gameCard);
export const recordCards = () => records.summaries(VERSION, recordCard);
