// The puzzles as modules: an index, and small packs that load when one of theirs is opened.
import { readFileSync } from 'node:fs';

/**
 * Ids are hashes, so their first digit deals the puzzles out evenly.
 * @param {string} file
 * @returns {Record<string, () => string>}
 */
export function puzzleModules(file) {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => /^[0-9a-f]/.test(line))
    .sort();
  const text = (/** @type {string[]} */ rows) => JSON.stringify(rows.join('\n'));
  const digits = [...new Set(lines.map((line) => line.charAt(0)))];
  const index = text(lines.map((line) => line.split(' ', 3).join(' ')));
  const loaders = digits.map((digit) => `'${digit}': () => import('nefes:puzzles/${digit}')`);
  const packs = digits.map((digit) => [
    `nefes:puzzles/${digit}`,
    () => `export default ${text(lines.filter((line) => line.startsWith(digit)))};`,
  ]);
  return {
    'nefes:puzzles': () => `export const index = ${index}; export const packs = {${loaders}};`,
    ...Object.fromEntries(packs),
  };
}
