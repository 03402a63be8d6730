// Adding records to the library, each file once.
import type { StorageProblem } from '../lib/storage';
import { t } from '../lib/strings';
import { digestsOf, recordCards } from './cards';
import { type OpenedRecord, records } from './opened';

/** What became of a game or a record: it is here for good, or else why not. */
export type Fate = 'added' | 'known' | StorageProblem;

export const noFates = (): Record<Fate, number> => ({
  added: 0,
  known: 0,
  damaged: 0,
  full: 0,
  forbidden: 0,
  newer: 0,
});

const LOSSES = ['damaged', 'full', 'forbidden', 'newer'] as const;

/** Sentences on what was kept, and on what was not. */
export function fatesText(counts: Record<Fate, number>): { kept: string[]; lost: string[] } {
  const known = counts.known > 0 ? [t('records.import.known', { count: counts.known })] : [];
  return {
    kept: [t('records.import.done', { count: counts.added }), ...known],
    lost: LOSSES.filter((fate) => counts[fate] > 0).map((fate) =>
      t(`records.notKept.${fate}`, { count: counts[fate] }),
    ),
  };
}

/** One from a backup brings its id, which it keeps if that is free. */
export type NewRecord = Omit<OpenedRecord, 'id'> & { id?: string };

/** Gives each record its id here, and says whether that was known. */
async function placer(): Promise<(record: NewRecord) => { id: string; fate: Fate }> {
  const cards = await recordCards();
  const taken = new Set(cards.keys());
  const ids = new Map<string, string>();
  for (const [id, card] of cards) for (const digest of card.digests) ids.set(digest, id);
  return (record) => {
    const digests = digestsOf(record);
    const known = digests.map((digest) => ids.get(digest)).find(Boolean);
    if (known) return { id: known, fate: 'known' };
    // Named by its contents, a file that two tabs import at once is still kept once.
    let id = record.id ?? digests.join('').slice(0, 16);
    while (taken.has(id)) id += '-2';
    taken.add(id);
    for (const digest of digests) ids.set(digest, id);
    return { id, fate: 'added' };
  };
}

/** A file that is here already is left as it is. */
export async function keepRecords(
  incoming: NewRecord[],
  onProgress?: (done: number, total: number) => void,
): Promise<{ id: string; fate: Fate }[]> {
  const place = await placer();
  const added = new Map<string, OpenedRecord>();
  const placed = incoming.map((record) => {
    const { id, fate } = place(record);
    if (fate === 'added') added.set(id, { ...record, id });
    return { id, fate };
  });
  const leftOut = await records.putAll(added, (done) => onProgress?.(done, added.size));
  return placed.map(({ id, fate }) => ({ id, fate: leftOut.get(id) ?? fate }));
}

/**
 * Answers with its id. A file that is opened again, in whichever charset, keeps its id and its
 * variations. One that cannot be stored lasts as long as the page.
 */
export async function keepRecord(record: NewRecord): Promise<string> {
  const { id } = (await placer())(record);
  await records.put(id, { ...record, id });
  return id;
}
