// What the library does unasked, once a screen has settled.
import { archiveOlderGames } from '../game/archived';
import { variations } from '../game/variations';
import { records } from './opened';

/** Moves to IndexedDB all that need not be at hand, such as what release 1.0.0 stored. */
export async function tidy(): Promise<void> {
  await records.moveIn();
  await variations.moveIn();
  await archiveOlderGames();
}
