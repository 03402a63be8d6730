// Everything in the library as one list: games played or watched here, and opened records.
import type { Colour, Outcome } from '../core/types';
import { games } from '../game/archived';
import type { GameRecord } from '../game/record';
import { variations } from '../game/variations';
import { sizeText } from '../game/words';
import { deleteAnalyses, type Reviewable } from './analyses';
import { type GameCard, gameCards, type RecordCard, type RecordedCard, recordCards } from './cards';
import { isoDay } from './files';
import { records } from './opened';

export const ORIGINS = ['played', 'watched', 'opened'] as const;

interface Listed extends Reviewable {
  id: string;
  /** A collection is listed as one line, and its members only when they are searched for. */
  part: 'whole' | 'collection' | 'member';
  /** When it was last played in, or opened. */
  time: number;
  /** When it was played: 2031-04-09, or the start of that, or nothing. */
  day: string;
  size: string;
  outcome: Outcome | null;
  you: Colour | null;
  canReview: boolean;
}

export interface PlayedItem extends Listed {
  origin: 'played' | 'watched';
  heading: GameRecord;
}

export interface OpenedItem extends Listed, RecordedCard {
  origin: 'opened';
  fileName: string;
  members: OpenedItem[];
}

export type Item = PlayedItem | OpenedItem;

function playedItem(id: string, { heading, stamp }: GameCard): PlayedItem {
  const { opponent, you, updated, rules, outcome } = heading;
  return {
    origin: opponent === 'online' && you === null ? 'watched' : 'played',
    id,
    source: `game.${id}`,
    number: 1,
    stamp,
    part: 'whole',
    time: updated,
    day: isoDay(updated),
    size: sizeText(rules),
    outcome,
    you,
    canReview: outcome !== null,
    heading,
  };
}

/** SGF's DT begins with a year, a month or a day. Some servers part them with dots or slashes. */
function dayOf(date: string): string {
  const [, ...parts] = date.match(/(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?/) ?? [];
  return parts.flatMap((part) => part?.padStart(2, '0') ?? []).join('-');
}

function openedItem(id: string, card: RecordCard): OpenedItem | undefined {
  const members = card.games.map(
    ({ info, size, canReview }, index): OpenedItem => ({
      origin: 'opened',
      id,
      source: `record.${id}`,
      number: index + 1,
      stamp: '',
      part: card.games.length > 1 ? 'member' : 'whole',
      time: card.opened,
      day: dayOf(info.date),
      size,
      outcome: info.outcome,
      you: null,
      canReview,
      info,
      fileName: card.fileName,
      members: [],
    }),
  );
  const [first, second] = members;
  return first && second ? { ...first, part: 'collection', number: 0, members } : first;
}

/** The files of one import share their time, and then the day decides. */
const latestFirst = (a: Item, b: Item) =>
  b.time - a.time || Number(b.day > a.day) - Number(b.day < a.day);

export async function listItems(): Promise<Item[]> {
  const [played, opened] = await Promise.all([gameCards(), recordCards()]);
  const items: Item[] = [];
  for (const [id, card] of played) if (!card.isEmpty) items.push(playedItem(id, card));
  for (const [id, card] of opened) {
    const item = openedItem(id, card);
    if (item) items.push(item);
  }
  return items.sort(latestFirst);
}

/** With each collection's members in its place. */
export const gamesAmong = (items: Item[]): Item[] =>
  items.flatMap<Item>((item) =>
    item.origin === 'opened' && item.part === 'collection' ? item.members : item,
  );

/** With their variations and reviews. */
export async function deleteItems(items: Item[]): Promise<void> {
  const idsOf = (opened: boolean) =>
    items.filter(({ origin }) => (origin === 'opened') === opened).map(({ id }) => id);
  await Promise.all([
    games.remove(idsOf(false)),
    records.remove(idsOf(true)),
    variations.remove(items.map(({ source }) => source)),
    deleteAnalyses(gamesAmong(items)),
  ]);
}
