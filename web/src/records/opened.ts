// The records that were opened here, each under its own key, `record.<id>`.
import { archive } from '../lib/archive';
import { isNumber, isString, listOf, optional, shape } from '../lib/guards';
import type { Problem } from './sgf';

/** The file that a text came from, kept where another charset might read it better. */
export interface Original {
  /** One character for each. */
  bytes: string;
  charset: string;
  /** If some of them mean nothing in it. */
  fault?: string;
}

export interface OpenedRecord {
  id: string;
  /** In milliseconds since 1970. */
  opened: number;
  /** Empty for pasted text. */
  fileName: string;
  text: string;
  original?: Original;
  /** About the file, which its text no longer shows. */
  warnings?: Problem[];
}

const isProblem = shape<Problem>({
  fault: isString,
  line: isNumber,
  column: isNumber,
  move: isNumber,
  number: isNumber,
  charset: optional(isString),
});

export const isOpenedRecord = shape<OpenedRecord>({
  id: isString,
  opened: isNumber,
  fileName: isString,
  text: isString,
  original: optional(
    shape<Original>({ bytes: isString, charset: isString, fault: optional(isString) }),
  ),
  warnings: optional(listOf(isProblem)),
});

export const records = archive('record.', { version: 1, accepts: isOpenedRecord });

export const fetchRecord = (id: string) => records.get(id);
