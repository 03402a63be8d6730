// Writes calls.h and calls.c from the description: node generate.mjs DESCRIPTION_FOLDER OUTPUT_FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from './describe.mjs';
import { header, source } from './write-c.mjs';

const [folder, output] = process.argv.slice(2);
if (!folder || !output) {
  console.error('usage: generate.mjs DESCRIPTION_FOLDER OUTPUT_FOLDER');
  process.exit(2);
}

const description = describe(folder);
mkdirSync(output, { recursive: true });
writeFileSync(join(output, 'calls.h'), header(description));
writeFileSync(join(output, 'calls.c'), source(description));
