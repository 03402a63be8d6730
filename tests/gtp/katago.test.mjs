// KataGo's networks, and the parts of GTP that stand in for it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Engine, NEFES, nefes, using } from './engine.mjs';
import { ANSWERS, rawAnswers, tinyNetwork, VERSIONS } from './tiny-katago.mjs';

const expected = JSON.parse(readFileSync(ANSWERS, 'utf8'));

for (const [kernel, tolerance] of [
  ['scalar', 0.0015],
  ['', 0.03],
])
  test(`every version answers as in KataGo 1.16.4, on the kernel ${kernel || 'chosen'}`, async () => {
    for (const version of VERSIONS) {
      const command = [`NEFES_KERNEL=${kernel}`, NEFES, 'gtp', '--net', tinyNetwork(version)];
      await using(new Engine('env', command), async (engine) => {
        const wanted = expected[version].flat();
        for (const [i, found] of (await rawAnswers(engine)).flat().entries())
          assert.ok(
            Math.abs(found - wanted[i]) <= tolerance * Math.max(1, Math.abs(wanted[i])),
            `version ${version}, figure ${i}: ${found}, not ${wanted[i]}`,
          );
      });
    }
  });

test('such a network plays and counts a game', () =>
  using(nefes('--net', tinyNetwork(15), '--visits', '8'), async (engine) => {
    await engine.ask('boardsize 5');
    for (const colour of 'bwbw')
      assert.match(await engine.ask(`genmove ${colour}`), /^([A-E][1-5]|pass)$/);
    assert.match(await engine.ask('final_score'), /^[BW]\+/);
  }));

test('a packed file that is cut off or damaged is refused', () => {
  const path = tinyNetwork(8);
  const whole = readFileSync(path);
  const flipped = whole.map((byte, i) => (i === whole.length >> 1 ? ~byte : byte));
  for (const [bytes, cause] of [
    [whole.subarray(0, -9), /is cut off/],
    [flipped, /is damaged/],
  ]) {
    writeFileSync(path, bytes);
    const { status, stderr } = spawnSync(NEFES, ['gtp', '--net', path], { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

test('kata-raw-nn gives the built-in network under each symmetry', () =>
  using(nefes(), async (engine) => {
    const reply = await engine.ask('boardsize 5', 'play b C3', 'kata-raw-nn all');
    const answers = reply.split('symmetry ').slice(1);
    assert.equal(answers.length, 8);
    const policy = answers[7].split(/policy\s|whiteOwnership/)[1].replace('policyPass', '');
    const shares = policy.trim().split(/\s+/);
    assert.equal(shares[12], 'NAN');
    assert.ok(Math.abs(shares.reduce((sum, share) => sum + (Number(share) || 0), 0) - 1) < 1e-4);
    assert.notEqual(await engine.ask('kata-raw-nn b 0'), await engine.ask('kata-raw-nn 0'));
    assert.match(await engine.refusal('kata-raw-nn 8'), /0 to 7, or all/);
    assert.match(await engine.refusal('kata-raw-nn 0 2'), /from 0 to 1/);
  }));

test('--as-katago passes the checks of Lizzie', () =>
  using(nefes('--as-katago'), async (engine) => {
    assert.equal(await engine.ask('name'), 'KataGo');
    assert.ok(Number((await engine.ask('version')).split('.')[1]) >= 15);
    await engine.ask('play b T19');
  }));
