// The computer's rungs as animals of the Caucasus.
import { t } from '../lib/strings';

/** From the lowest rung up. Links name them, so these words stay. */
export const ANIMALS = [
  'hedgehog',
  'hare',
  'jackal',
  'tortoise',
  'flamingo',
  'fox',
  'boar',
  'gazelle',
  'seal',
  'owl',
  'wolf',
  'tur',
  'bear',
  'eagle',
  'leopard',
] as const;

/** A rung above the top, saved by a release with a longer ladder, plays as the top. */
export const animalOf = (rung: number) => ANIMALS[rung - 1] ?? 'leopard';

export const animalName = (rung: number) => t(`opponents-home.${animalOf(rung)}`);
