// What every command has in common: help, the version, and the refusal of a wrong option.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import test from 'node:test';

const nefes = (...args) => spawnSync(process.env.NEFES, args, { encoding: 'utf8', input: '' });
const commands = [...nefes('--help').stdout.matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);

function assertMisuse(args, message) {
  const { status, stdout, stderr } = nefes(...args);
  assert.equal(status, 2);
  assert.equal(stdout, '');
  assert.match(stderr, message);
}

test('the version is one line', () => {
  assert.match(nefes('--version').stdout, /^nefes \d+\.\d+\.\d+\n$/);
});

test('every command has help, and names a wrong option', () => {
  assert.ok(commands.includes('serve'));
  for (const command of commands) {
    const help = nefes(command, '--help');
    assert.equal(help.status, 0);
    assert.match(help.stdout, new RegExp(`^Usage: nefes ${command} `));
    assertMisuse([command, '--frobnicate'], /unknown option '--frobnicate'/);
  }
});

test('a wrong value is named beside what was wanted', () => {
  assertMisuse(['serve', '--port', '70000'], /--port needs a whole number from 0 to 65535.*70000/);
  assertMisuse(['serve', '--port'], /--port needs/);
  assertMisuse(['serve', 'now'], /unexpected argument 'now'/);
  assertMisuse(['dance'], /unknown command 'dance'/);
  assertMisuse(['--loud'], /unknown option '--loud'/);
  assertMisuse([], /^Usage/);
});

test('an option cannot be shortened, as a later one may begin the same way', () => {
  assertMisuse(['gtp', '--visit', '5'], /unknown option '--visit'/);
  assertMisuse(['gtp', '--visit=5'], /unknown option '--visit=5'/);
  assertMisuse(['gtp', '--visit'], /unknown option '--visit'/);
  assertMisuse(['serve', '--no', '--port', 'x'], /unknown option '--no'/);
  assert.equal(nefes('gtp', '--visits=5', '--seed', '1').status, 0);
});

test('an argument cannot steer the terminal', () => {
  assertMisuse(['\x1b[2J'], /'\uFFFD\[2J'/);
});
