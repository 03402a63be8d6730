// The screen that the player has left for a while, such as their room. Back arrows lead there.
import { observable } from './observable';

/** Its path, or null. */
export const errandFrom = observable<string | null>(null);
