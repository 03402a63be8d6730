// Collections of any size. A value is written to localStorage, which takes it at once, then moves
// to IndexedDB, and leaves localStorage only when it has arrived. So nothing is lost to a closed
// tab or a refusal, a value in localStorage is always the later one, and what release 1.0.0 stored
// is simply values that have yet to move. Nothing here throws.
import type { BackupPart } from './backup-part';
import { deleteTexts, fillCards, getCards, getText, getTexts, putTexts } from './database';
import { observable } from './observable';
import {
  enveloped,
  type Format,
  isOnlyInMemory,
  keysStartingWith,
  load,
  problemOf,
  readText,
  remove,
  report,
  type StorageProblem,
  saveOrDrop,
  saveUnsaved,
  unwrapped,
  watch,
  writeText,
} from './storage';

/** Values to a transaction: few enough that the page stays responsive between two. */
const BATCH = 100;

/** In characters. Without IndexedDB, imports stop here, to leave localStorage room for play. */
const IMPORTED_AT_HAND = 2_000_000;

/** Whether the last attempt to read IndexedDB failed, so that lists and backups may lack things. */
export const isArchiveShut = observable(false);

const otherTabs = new BroadcastChannel('nefes.archive');

function batches<T>(items: T[]): T[][] {
  const count = Math.ceil(items.length / BATCH);
  return Array.from({ length: count }, (_, at) => items.slice(at * BATCH, (at + 1) * BATCH));
}

async function orElse<T>(reading: Promise<T>, fallback: T): Promise<T> {
  const [outcome] = await Promise.allSettled([reading]);
  isArchiveShut.set(outcome.status === 'rejected');
  return outcome.status === 'fulfilled' ? outcome.value : fallback;
}

const charactersAtHand = () =>
  keysStartingWith('').reduce((sum, key) => sum + (readText(key)?.length ?? 0), 0);

export class Archive<T> {
  private readonly changes = observable(0);
  private moving: Promise<unknown> = Promise.resolve();

  /** With `combine`, a value that is put is added to the stored one, and does not replace it. */
  constructor(
    private readonly prefix: string,
    private readonly format: Format<T>,
    private readonly combine?: (stored: T, added: T) => T,
  ) {}

  async get(id: string): Promise<T | undefined> {
    const key = this.prefix + id;
    const atHand = load(key, this.format);
    if (atHand !== undefined && !this.combine) return atHand;
    const stored = this.parsed(await orElse(getText(key), undefined));
    return this.latest(stored, load(key, this.format) ?? atHand);
  }

  async all(): Promise<Map<string, T>> {
    const atHand = this.atHand();
    const found = new Map<string, T>();
    for (const [key, text] of await orElse(getTexts(this.prefix), [])) {
      const value = this.parsed(text);
      if (value !== undefined) found.set(this.idOf(key), value);
    }
    for (const [id, value] of atHand) found.set(id, this.latest(found.get(id), value) ?? value);
    return found;
  }

  /** A summary of each value, which is made once and kept. Raise `version` when its form changes. */
  async summaries<S>(version: number, summarise: (value: T) => S): Promise<Map<string, S>> {
    const atHand = this.atHand();
    const found = new Map<string, S>();
    const blank: string[] = [];
    for (const card of await orElse(getCards(this.prefix), []))
      if (card.version === version) found.set(this.idOf(card.key), card.summary as S);
      else blank.push(card.key);

    const cardOf = (key: string, text: string) => {
      const value = this.parsed(text);
      if (value === undefined) return { key };
      const summary = summarise(value);
      found.set(this.idOf(key), summary);
      return { key, version, summary };
    };
    // Cards that cannot be stored are made again next time.
    for (const keys of batches(blank)) await fillCards(keys, cardOf).catch(() => undefined);
    for (const [id, value] of atHand) found.set(id, summarise(value));
    return found;
  }

  /** Safe from a reload once it returns, if localStorage has room. A failure is told to the player. */
  async put(id: string, value: T): Promise<StorageProblem | null> {
    const key = this.prefix + id;
    const added = this.combine ? (this.latest(load(key, this.format), value) ?? value) : value;
    writeText(key, enveloped(this.format, added), () => undefined);
    const problem = await this.moveIn([id]);
    this.announce();
    if (!isOnlyInMemory(key)) return null;
    report(problem ?? 'newer');
    return problem ?? 'newer';
  }

  /** For imports. Answers with those that were left out, and why. */
  async putAll(
    values: Map<string, T>,
    onProgress?: (done: number) => void,
  ): Promise<Map<string, StorageProblem>> {
    const leftOut = new Map<string, StorageProblem>();
    let done = 0;
    for (const batch of batches([...values])) {
      for (const [id, problem] of await this.putBatch(batch)) leftOut.set(id, problem);
      done += batch.length;
      onProgress?.(done);
    }
    this.announce();
    return leftOut;
  }

  /** For what can be made again: it is kept if IndexedDB takes it, and otherwise dropped. */
  async cache(id: string, value: T): Promise<void> {
    const revise = (_key: string, stored?: string) => this.revised(stored, value);
    await putTexts([this.prefix + id], revise).catch(() => undefined);
  }

  async remove(ids: string | string[]): Promise<void> {
    const keys = [ids].flat().map((id) => this.prefix + id);
    for (const key of keys) remove(key);
    await orElse(deleteTexts(keys), undefined);
    this.announce();
  }

  /** Moves values from localStorage to IndexedDB: those named, or else all. */
  moveIn(ids = [...this.atHand().keys()]): Promise<StorageProblem | null> {
    const moved = this.moving.then(async () => {
      try {
        for (const batch of batches(ids)) await this.moveBatch(batch);
        return null;
      } catch (error) {
        return problemOf(error);
      }
    });
    this.moving = moved;
    return moved;
  }

  /** Calls back when this tab or another changes a value. Returns the function that stops it. */
  watch(changed: () => void): () => void {
    const stops = [this.changes.subscribe(changed), this.watchOthers(changed)];
    return () => {
      for (const stop of stops) stop();
    };
  }

  watchOthers(changed: () => void): () => void {
    const listener = ({ data }: MessageEvent) => data === this.prefix && changed();
    otherTabs.addEventListener('message', listener);
    const stop = watch(this.prefix, changed);
    return () => {
      otherTabs.removeEventListener('message', listener);
      stop();
    };
  }

  /** `merge` answers with the one to keep; with `both`, the imported one gets a longer id. */
  backupPart(merge: (here: T, imported: T) => T | 'both'): BackupPart {
    return {
      read: async () => Object.fromEntries(await this.all()),
      absorb: async (imported) => {
        if (typeof imported !== 'object' || imported === null) return false;
        const here = await this.all();
        const changed = new Map<string, T>();
        const keep = (id: string, value: T): void => {
          const known = changed.get(id) ?? here.get(id);
          const kept = known === undefined ? value : merge(known, value);
          if (kept === 'both') keep(`${id}-2`, value);
          else if (kept !== known) changed.set(id, kept);
        };
        const entries = Object.entries(imported);
        for (const [id, value] of entries) if (this.format.accepts(value)) keep(id, value);
        if ((await this.putAll(changed)).size > 0) return 'unsaved';
        return entries.every(([, value]) => this.format.accepts(value));
      },
    };
  }

  private announce(): void {
    this.changes.set(this.changes.get() + 1);
    otherTabs.postMessage(this.prefix);
  }

  private idOf(key: string): string {
    return key.slice(this.prefix.length);
  }

  private atHand(): Map<string, T> {
    const found = new Map<string, T>();
    for (const key of keysStartingWith(this.prefix)) {
      const value = load(key, this.format);
      if (value !== undefined) found.set(this.idOf(key), value);
    }
    return found;
  }

  private parsed(text: string | undefined): T | undefined {
    if (text === undefined) return undefined;
    const found = unwrapped(text, this.format);
    if (typeof found === 'object') return found.data;
    report(found);
    return undefined;
  }

  private latest(earlier: T | undefined, later: T | undefined): T | undefined {
    if (earlier === undefined || later === undefined) return later ?? earlier;
    return this.combine ? this.combine(earlier, later) : later;
  }

  /** What is to take the place of `stored`; nothing may, if a later release wrote that. */
  private revised(stored: string | undefined, value: T): string | undefined {
    const found = stored === undefined ? undefined : unwrapped(stored, this.format);
    if (found === 'newer') return undefined;
    const earlier = typeof found === 'object' ? found.data : undefined;
    return enveloped(this.format, this.latest(earlier, value) ?? value);
  }

  private async moveBatch(ids: string[]): Promise<void> {
    const moved = new Map<string, string | undefined>();
    // Each is read inside the transaction, so that of two tabs the later stores the later value.
    await putTexts(
      ids.map((id) => this.prefix + id),
      (key, stored) => {
        const seen = readText(key);
        const value = load(key, this.format);
        const text = value === undefined ? undefined : this.revised(stored, value);
        if (text !== undefined) moved.set(key, seen);
        return text;
      },
    );
    for (const [key, seen] of moved) if (readText(key) === seen) remove(key);
    saveUnsaved();
  }

  private async putBatch(batch: [string, T][]): Promise<Map<string, StorageProblem>> {
    const leftOut = new Map<string, StorageProblem>();
    const values = new Map(batch);
    // An earlier value that is still at hand would hide the new one.
    const hiding = [...values.keys()].filter((id) => readText(this.prefix + id) !== undefined);
    let problem = await this.moveIn(hiding);
    const revise = (key: string, stored: string | undefined) => {
      const text = this.revised(stored, values.get(this.idOf(key)) as T);
      if (text === undefined) leftOut.set(this.idOf(key), 'newer');
      return text;
    };
    const keys = batch.map(([id]) => this.prefix + id);
    problem ??= await putTexts(keys, revise).then(() => null, problemOf);
    return problem ? this.putAtHand(batch, problem) : leftOut;
  }

  private putAtHand(batch: [string, T][], problem: StorageProblem): Map<string, StorageProblem> {
    const leftOut = new Map<string, StorageProblem>();
    let used = charactersAtHand();
    for (const [id, value] of batch) {
      const key = this.prefix + id;
      const data = this.latest(load(key, this.format), value) ?? value;
      const size = enveloped(this.format, data).length;
      const cause = used + size > IMPORTED_AT_HAND ? problem : saveOrDrop(key, this.format, data);
      if (cause) leftOut.set(id, cause);
      else used += size;
    }
    return leftOut;
  }
}

export const archive = <T>(prefix: string, format: Format<T>) => new Archive(prefix, format);
