// Runs the program that users run, under a cap on its memory and its processor time.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEFES_RELEASE, scratchFolder } from '../gtp/engine.mjs';

const CAPS = [`--as=${2 ** 30}`, '--cpu=30'];
const folder = scratchFolder();

/** Replaces the last such file. @param {string | Buffer} contents */
export function fileOf(contents) {
  const path = join(folder, 'input');
  writeFileSync(path, contents);
  return path;
}

/** It must end by itself. @param {string[]} words @param {string} input */
export function capped(words, input = '') {
  const run = spawnSync('prlimit', [...CAPS, NEFES_RELEASE, ...words], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 27,
    env: { ...process.env, XDG_DATA_HOME: folder, LANGUAGE: 'en' },
  });
  assert.equal(run.signal, null, `nefes ${words.join(' ')}: ${run.stderr}`);
  return run;
}

/** Each command's reply, with its = or ?. @param {string[]} commands @param {string[]} options */
export function replies(commands, options = []) {
  const { status, stdout, stderr } = capped(['gtp', ...options], `${commands.join('\n')}\n`);
  assert.equal(status, 0, stderr);
  return stdout.split('\n\n').slice(0, -1);
}
