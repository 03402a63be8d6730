// nefes bench, as a user runs it. Nothing here depends on how fast it is.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

/** @param {string[]} args @param {string} kernel */
function bench(args, kernel = '') {
  const env = { ...process.env, NEFES_KERNEL: kernel };
  return spawnSync(process.env.NEFES ?? 'build/nefes', ['bench', '--visits=4', ...args], {
    env,
    encoding: 'utf8',
  });
}

/**
 * @typedef {{ count: number, per_second: number }} Tally
 * @typedef {{ size: number, positions: string[], evaluations: Tally, visits: Tally }} Board
 * @typedef {{ kernel: string, kernels: string[], signature: string, boards: Board[] }} Findings
 * @param {string[]} args @param {string} [kernel]
 * @returns {Findings & { version: number, threads: number }}
 */
function report(args, kernel) {
  const { status, stdout, stderr } = bench(['--json', ...args], kernel);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const usual = report([]);

test('every size is measured with the fastest kernel, for the visits asked', () => {
  assert.equal(usual.version, 1);
  assert.equal(usual.kernel, usual.kernels[0]);
  assert.deepEqual(
    usual.boards.map(({ size }) => size),
    [9, 13, 19],
  );
  for (const { positions, evaluations, visits } of usual.boards) {
    assert.equal(visits.count, 4 * positions.length);
    assert.ok(visits.per_second > 0 && evaluations.per_second > 0);
  }
});

// A change that means to alter the weights, the arithmetic or the search updates this value.
test('the signature is pinned', () => {
  assert.equal(usual.signature, '4a1e7461b1295661');
});

test('the signature is the same whatever the vector kernel, size and threads', () => {
  const kernel = usual.kernels.at(-2);
  const other = report(['--size=13', '--threads=2'], kernel);
  assert.deepEqual([other.kernel, other.threads, other.boards.length], [kernel, 2, 1]);
  assert.equal(other.signature, usual.signature);
});

test('the table names the kernel and the signature', () => {
  const { stdout } = bench(['--size=9']);
  assert.match(
    stdout,
    new RegExp(`Kernel +${usual.kernel} .*Signature +${usual.signature}\n`, 's'),
  );
  assert.match(stdout, /^ 9x9 +\d+ +\d+$/m);
});

test('a wrong kernel, network or size is named', () => {
  for (const { result, status, cause } of [
    { result: bench([], 'abacus'), status: 1, cause: /abacus/ },
    { result: bench(['--net=LICENSE']), status: 1, cause: /LICENSE: not a nefes network/ },
    { result: bench(['--size=10']), status: 2, cause: /9 or 13 or 19/ },
  ]) {
    assert.equal(result.status, status);
    assert.match(result.stderr, cause);
  }
});
