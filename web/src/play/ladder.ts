// The computer's rungs.
import { core } from '../core/core';

export const ladder = () => core.ladderDescribe();
