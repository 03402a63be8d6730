// Finding games in the library.
import { COLOURS, type Colour } from '../core/types';
import { opponentName, playerName } from '../game/words';
import { gamesAmong, type Item } from './catalogue';

/** `won` and `lost` are from the side of the player who is searched for, or else from yours. */
export const RESULTS = ['won', 'lost', 'black', 'white', 'draw', 'none'] as const;

/** An empty field asks for nothing. */
export interface Query {
  words: string;
  /** Days, as 2031-04-09. */
  from: string;
  to: string;
  size: string;
  result: string;
  origin: string;
}

export const EVERYTHING: Query = { words: '', from: '', to: '', size: '', result: '', origin: '' };

export const isSearch = (query: Query) => Object.values(query).some((field) => field.trim());

/** So that "Ləman Şirinova" is found from any keyboard, as "leman sirinova". */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replaceAll('ə', 'e');

type Texts = Record<Colour | 'all', string>;

const folded = new WeakMap<Item, Texts>();

function textsOf(item: Item): Texts {
  if (item.origin === 'opened') {
    const { players, name, event } = item.info;
    const all = [players.black, players.white, name, event, item.fileName].join('\n');
    return { black: players.black, white: players.white, all };
  }
  const { heading, you } = item;
  const nameOf = (colour: Colour) =>
    colour === you || you === null
      ? playerName(heading, colour)
      : `${playerName(heading, colour)}\n${opponentName(heading)}`;
  const [black, white] = [nameOf('black'), nameOf('white')];
  return { black, white, all: [black, white, opponentName(heading)].join('\n') };
}

function plainTextsOf(item: Item): Texts {
  let texts = folded.get(item);
  if (!texts) {
    const { black, white, all } = textsOf(item);
    texts = { black: plain(black), white: plain(white), all: plain(all) };
    folded.set(item, texts);
  }
  return texts;
}

/** Of two players who are searched for, the first. */
function sideOf(item: Item, words: string[]): Colour | null {
  if (words.length === 0) return item.you;
  const texts = plainTextsOf(item);
  for (const word of words) {
    const [side, other] = COLOURS.filter((colour) => texts[colour].includes(word));
    if (side && !other) return side;
  }
  return item.you;
}

function hasResult(item: Item, result: string, words: string[]): boolean {
  const { outcome } = item;
  if (!outcome) return result === 'none';
  if (result !== 'won' && result !== 'lost') return result === (outcome.winner ?? 'draw');
  const side = sideOf(item, words);
  if (side === null || outcome.winner === null) return false;
  return (outcome.winner === side) === (result === 'won');
}

/** A game that is dated by its year or month alone is found by any day of that. */
function isWithin(day: string, { from, to }: Query): boolean {
  if (!from && !to) return true;
  return day !== '' && day >= from.slice(0, day.length) && (!to || day <= to);
}

export function search(items: Item[], query: Query): Item[] {
  if (!isSearch(query)) return items;
  const { size, result, origin } = query;
  const words = plain(query.words).split(/\s+/).filter(Boolean);
  return gamesAmong(items).filter(
    (item) =>
      (!origin || item.origin === origin) &&
      (!size || item.size === size) &&
      isWithin(item.day, query) &&
      words.every((word) => plainTextsOf(item).all.includes(word)) &&
      (!result || hasResult(item, result, words)),
  );
}

/** Smallest first. */
export const sizesAmong = (items: Item[]) =>
  [...new Set(gamesAmong(items).map(({ size }) => size))].sort(
    (a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10),
  );
