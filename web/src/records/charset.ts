// A file's bytes as text, in the charset that the core names.
import { core } from '../core/core';
import type { Original } from './opened';
import type { Problem } from './sgf';

export interface Decoded {
  text: string;
  charset: string;
  original?: Original;
}

export const charsets = () => core.recordCharsets();

/** JSON holds no bytes, so each is kept as the character of its number. */
const asCharacters = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

export const originalBytes = ({ bytes }: Original) =>
  Uint8Array.from(bytes, (character) => character.charCodeAt(0));

/** A file may hold U+FFFD itself, so the text alone cannot tell. */
function isValid(bytes: Uint8Array, charset: string): boolean {
  try {
    new TextDecoder(charset, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** In the charset that the player has `chosen`, or else in the record's own. */
export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  const { charset, fault } = core.recordEncoding(bytes, chosen);
  const text = new TextDecoder(charset).decode(bytes);
  const fits = isValid(bytes, charset);
  const isCertain = fits && !chosen && (charset.startsWith('UTF') || !/\P{ASCII}/u.test(text));
  if (isCertain) return { text, charset };
  const original = { bytes: asCharacters(bytes), charset, fault: fits ? undefined : fault };
  return { text, charset, original };
}

export function decodingProblems(original?: Original): Problem[] {
  if (!original?.fault) return [];
  const { fault, charset } = original;
  return [{ fault, charset, line: 0, column: 0, move: 0, number: 0 }];
}
