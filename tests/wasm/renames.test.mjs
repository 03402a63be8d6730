// An edit to one side of the boundary alone stops the build. Each is tried on a copy of the
// sources, with the build's own commands.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { root, wasmTree } from './tree.mjs';

/** @typedef {[file: string, from: string, to: string]} Edit */

const DESCRIPTION = 'web/src/core/boundary';
const copy = mkdtempSync(join(tmpdir(), 'nefes-boundary-'));
for (const folder of ['src', 'web'])
  cpSync(join(root, folder), join(copy, folder), { recursive: true });
for (const shared of ['node_modules', 'locales'])
  symlinkSync(join(root, shared), join(copy, shared));
after(() => rmSync(copy, { recursive: true }));

/** Gives the command's complaints, which are none if it succeeds. @param {string} command */
function errorsOf(command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd: copy, shell: true });
  return status === 0 ? '' : `${stdout}${stderr}`;
}

/** @param {Edit[]} edits @param {() => string} build */
function edited(edits, build) {
  try {
    for (const [file, from, to] of edits) {
      const text = readFileSync(join(copy, file), 'utf8');
      assert.ok(text.includes(from), `${file} has no ${from}`);
      writeFileSync(join(copy, file), text.replace(from, to));
    }
    return build();
  } finally {
    for (const [file] of edits) cpSync(join(root, file), join(copy, file));
  }
}

function compileC() {
  /** @type {{ file: string, command: string }[]} */
  const commands = JSON.parse(readFileSync(join(wasmTree, 'compile_commands.json'), 'utf8'));
  const { command = '' } = commands.find(({ file }) => file.endsWith('src/wasm/game.c')) ?? {};
  const compiler = command.replace(/ -o .*/, '').replace(' -I', ' -Isrc -I');
  // A folder named by -I is searched before the build's own, which is a system folder.
  return errorsOf(
    `node web/tools/boundary/generate.mjs ${DESCRIPTION} made/wasm && ` +
      `${compiler} -Imade -fsyntax-only src/wasm/game.c made/wasm/calls.c`,
  );
}

describe('the compiler', () => {
  it('accepts the sources as they are', () => assert.equal(compileC(), ''));

  /** @type {[string, Edit, RegExp][]} */
  const faults = [
    [
      'a call renamed in the description',
      [`${DESCRIPTION}/game.ts`, 'gamePosition(', 'gameState('],
      /error: no previous prototype for function 'call_game_position'/,
    ],
    [
      'a call renamed in C',
      ['src/wasm/game.c', 'call_game_position(', 'call_game_state('],
      /error: no previous prototype for function 'call_game_state'/,
    ],
    [
      'a field renamed in the description',
      [`${DESCRIPTION}/game.ts`, 'moveCount:', 'movesMade:'],
      /error: field designator 'move_count'/,
    ],
    [
      'a rule renamed in C',
      ['src/rules/rules.h', 'bool first_capture;', 'bool capture_go;'],
      /error: no member named 'first_capture'/,
    ],
    [
      'a rule that only C has',
      ['src/rules/rules.h', '} Rules;', 'bool novelty; } Rules;'],
      /error: missing field 'novelty'/,
    ],
    [
      'a word that only C has',
      ['src/rules/game.h', 'PHASE_OVER }', 'PHASE_OVER, PHASE_NOVEL }'],
      /error: enumeration value 'PHASE_NOVEL' not handled/,
    ],
  ];
  for (const [fault, edit, complaint] of faults)
    it(`refuses ${fault}`, () => assert.match(edited([edit], compileC), complaint));
});

it('the page is not bundled after a call, a field or a job is renamed', () => {
  /** @type {Edit[]} */
  const edits = [
    [`${DESCRIPTION}/game.ts`, 'gamePosition(', 'gameState('],
    [`${DESCRIPTION}/computer.ts`, 'concession:', 'lost:'],
    ['web/src/core/job-list.ts', '{ coach,', '{ tutor: coach,'],
  ];
  const errors = edited(edits, () =>
    errorsOf(`node web/tools/build.mjs ${wasmTree} none none page`),
  );
  assert.match(errors, /Property 'gamePosition' does not exist/);
  assert.match(errors, /'concession'/);
  assert.match(errors, /"coach\.hint"' is not assignable/);
});
