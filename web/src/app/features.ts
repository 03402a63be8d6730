// What a folder of src/ can contribute by default-exporting a Feature from its feature.tsx.
// Those files load with the first screen, so they stay small and import their screens lazily.
import type { ComponentType } from 'preact';
import type { GameRecord } from '../game/record';
import type { BackupParts } from '../lib/backup-part';
import { isFramed } from '../lib/site';

export interface ScreenProps {
  params: Record<string, string>;
}

export type Route = {
  /** Such as `/play/:id`, which gives the screen `params.id`. */
  path: string;
  /** Locale areas to load before the screen shows. */
  areas?: readonly string[];
} & (
  | { load: () => Promise<{ default: ComponentType<ScreenProps> }> }
  | { Screen: ComponentType<ScreenProps> }
);

/** Of the `next` entries that show anything, the first leads the screen. */
export type HomeSection = 'standing' | 'next' | 'computer' | 'friend' | 'learn' | 'foot';

export interface HomeEntry {
  section: HomeSection;
  order: number;
  Component: ComponentType;
}

export interface Feature {
  routes?: readonly Route[];
  homeEntries?: readonly HomeEntry[];
  /** Buttons beside "Play again", after any game. */
  resultActions?: readonly ComponentType<{ game: GameRecord }>[];
  /** Lines under the result, after any game. */
  resultNotes?: readonly ComponentType<{ game: GameRecord }>[];
  /** Modules that give its progress to the backup. */
  backup?: readonly (() => Promise<{ default: BackupParts }>)[];
  /** Locale areas that the entries and actions need. They load with the first screen. */
  areas?: readonly string[];
  /** Whether it exists only inside a frame, or only outside one. Seats and the backup stay outside. */
  framed?: boolean;
  /** Runs once, as the page starts. */
  start?: () => void;
}

type List = Exclude<keyof Feature, 'start' | 'framed'>;

let installed: readonly Feature[] = [];

/** main.tsx hands the list over, so that features and their users import no cycle. */
export function installFeatures(features: readonly Feature[]): void {
  installed = features.filter(({ framed = isFramed }) => framed === isFramed);
  for (const feature of installed) feature.start?.();
}

export function contributions<K extends List>(kind: K): NonNullable<Feature[K]>[number][] {
  return installed.flatMap<NonNullable<Feature[K]>[number]>((feature) => feature[kind] ?? []);
}
