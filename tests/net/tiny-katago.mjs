// A KataGo network of random weights, as a file.
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @param {number} version */
export function tinyKatago(version) {
  const writer = join(
    dirname(process.env.NEFES ?? 'build/check/nefes'),
    'tests/net/write_tiny_katago',
  );
  return gzipSync(execFileSync(writer, [String(version)]));
}
