// The page's IndexedDB database. It holds the same keys and envelopes as localStorage, without its
// limit on size. Every function here rejects if the browser refuses; lib/archive.ts copes with that.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What a list shows of a value. It is blank until somebody asks, and again after every change. */
export interface Card {
  key: string;
  version?: number;
  summary?: unknown;
}

interface Schema extends DBSchema {
  values: { key: string; value: string };
  cards: { key: string; value: Card };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  const opened: IDBPDatabase<Schema> = await openDB<Schema>('nefes', 1, {
    upgrade(created) {
      created.createObjectStore('values');
      created.createObjectStore('cards', { keyPath: 'key' });
    },
    // A later release wants to upgrade it, or the player is clearing the site's data.
    blocking() {
      opened.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  });
  return opened;
}

function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** Strict, because the only other copy of a value is removed as soon as this is done. */
const change = async () =>
  (await database()).transaction(['values', 'cards'], 'readwrite', { durability: 'strict' });

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const getText = async (key: string) => (await database()).get('values', key);

export async function getTexts(prefix: string): Promise<[key: string, text: string][]> {
  const { store } = (await database()).transaction('values');
  const range = startingWith(prefix);
  const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, index) => [key, texts[index] ?? '']);
}

/** Changes all of the keys or none. `revise` answers with undefined to leave one alone. */
export async function putTexts(
  keys: string[],
  revise: (key: string, stored: string | undefined) => string | undefined,
): Promise<void> {
  const transaction = await change();
  const values = transaction.objectStore('values');
  async function put(key: string): Promise<unknown> {
    const text = revise(key, await values.get(key));
    if (text === undefined) return;
    return Promise.all([values.put(text, key), transaction.objectStore('cards').put({ key })]);
  }
  await Promise.all([...keys.map(put), transaction.done]);
}

export async function deleteTexts(keys: string[]): Promise<void> {
  const transaction = await change();
  const deletions = keys.flatMap((key) => [
    transaction.objectStore('values').delete(key),
    transaction.objectStore('cards').delete(key),
  ]);
  await Promise.all([...deletions, transaction.done]);
}

export const getCards = async (prefix: string) =>
  (await database()).getAll('cards', startingWith(prefix));

/** In one transaction, so that no card is older than its value. */
export async function fillCards(
  keys: string[],
  cardOf: (key: string, text: string) => Card,
): Promise<void> {
  const transaction = (await database()).transaction(['values', 'cards'], 'readwrite');
  const texts = Promise.all(keys.map((key) => transaction.objectStore('values').get(key)));
  async function fill(): Promise<unknown> {
    const cards = (await texts).flatMap((text, at) => (text ? cardOf(keys[at] ?? '', text) : []));
    return Promise.all(cards.map((card) => transaction.objectStore('cards').put(card)));
  }
  await Promise.all([fill(), transaction.done]);
}
