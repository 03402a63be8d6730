// Zips for tests.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

/** @param {Record<string, string | Uint8Array>} files By their paths. */
export async function zipOf(files) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, contents] of Object.entries(files))
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(contents))));
  return Buffer.from(await zip.close());
}

/** A Tygem game between 검은돌 and White, in EUC-KR. */
export const KOREAN_GIB = Buffer.concat([
  Buffer.from('\\HS\r\n\\[GAMEBLACKNAME='),
  Buffer.from('b0cbc0bab5b9', 'hex'),
  Buffer.from(' (3K)\\]\r\n\\HE\r\n\\GS\r\nSTO 0 2 1 16 3\r\nSTO 0 3 2 3 15\r\n\\GE\r\n'),
]);
