// The studies, each under its own key, `study.<id>`.
import { archive } from '../lib/archive';
import { isNumber, isString, shape } from '../lib/guards';

export interface SavedStudy {
  /** In milliseconds since 1970. */
  updated: number;
  sgf: string;
  /** Of the last change. */
  place: number;
}

export const studies = archive('study.', {
  version: 1,
  accepts: shape<SavedStudy>({ updated: isNumber, sgf: isString, place: isNumber }),
});
