// `cmake --install`, away from the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

const prefix = mkdtempSync(join(tmpdir(), 'nefes-'));
process.on('exit', () => rmSync(prefix, { recursive: true }));
execFileSync('cmake', ['--install', dirname(process.env.NEFES_RELEASE), '--prefix', prefix]);

const nefes = join(prefix, 'bin/nefes');
const run = (program, args, input) =>
  execFileSync(program, args, { cwd: prefix, encoding: 'utf8', input });

test('the program plays by itself', () => {
  assert.match(run(nefes, ['gtp', '--visits', '2'], 'genmove b\n'), /^= [A-J]\d\n/);
});

test('it serves the page and hosts a game', () => {
  const script = fileURLToPath(new URL('host_a_game.mjs', import.meta.url));
  assert.match(run('env', [`XDG_DATA_HOME=${prefix}`, 'node', script, nefes]), /hosts a game/);
});

test('the manual page has every option of every command', () => {
  const page = gunzipSync(readFileSync(join(prefix, 'share/man/man6/nefes.6.gz')));
  const sections = page.toString().replaceAll('\\-', '-').split('.SS nefes ').slice(1);
  assert.equal(sections.length, run(nefes, ['--help']).match(/^ {2}[a-z]/gm).length);
  for (const section of sections) {
    const options = run(nefes, [section.split(' ')[0], '--help']).match(/(?<=^ {2})--[a-z-]+/gm);
    assert.deepEqual([...(section.match(/(?<=^\.B )--[a-z-]+/gm) ?? []), '--help'], options);
  }
});

test('bash completes commands, options and choices', () => {
  const script = `. share/bash-completion/completions/nefes
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _nefes "$1" "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"
    echo "\${COMPREPLY[@]}"`;
  const complete = (...words) => run('bash', ['-c', script, 'bash', nefes, ...words]).trim();
  assert.equal(complete('se'), 'serve');
  assert.equal(complete('gtp', '--se'), '--seconds --seed --set');
  assert.equal(complete('gtp', '--counting', ''), 'area enclosed territory');
});
