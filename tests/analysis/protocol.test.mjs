// nefes analysis, as KaTrain and scripts use it.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { NEFES, scratchFolder } from '../gtp/engine.mjs';
import { tinyNetwork } from '../gtp/tiny-katago.mjs';

const BASE = {
  id: 'q',
  rules: 'chinese',
  komi: 7.5,
  boardXSize: 5,
  boardYSize: 5,
  moves: [],
  maxVisits: 6,
};
const lineOf = (query) =>
  `${typeof query === 'string' ? query : JSON.stringify(query.action ? query : { ...BASE, ...query })}\n`;

/** Every response, once the input has ended. */
function ask(queries, ...options) {
  const input = queries.map(lineOf).join('');
  const run = spawnSync(NEFES, ['analysis', '-seed', '1', ...options], { input, encoding: 'utf8' });
  assert.equal(run.status, 0, run.stderr);
  return run.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const WALLED = ['D1', 'D2', 'D3', 'D4', 'D5', 'B2', 'B4'].map((point) => ['B', point]);

test('a response has the moves, the ownership and the policy, from the side that is asked for', () => {
  const query = {
    initialStones: WALLED,
    whiteHandicapBonus: '0',
    includeOwnership: true,
    includePolicy: true,
    includeMovesOwnership: true,
  };
  const [mover, black] = ask([
    query,
    { ...query, overrideSettings: { reportAnalysisWinratesAs: 'BLACK' } },
  ]);
  assert.deepEqual([mover.id, mover.turnNumber, mover.isDuringSearch], ['q', 0, false]);
  assert.deepEqual([mover.rootInfo.currentPlayer, mover.rootInfo.visits], ['W', 6]);
  assert.ok(
    mover.rootInfo.scoreLead < -5 && mover.rootInfo.winrate < 0.2 && mover.ownership[0] < -0.5,
  );
  assert.ok(
    black.rootInfo.scoreLead > 5 && black.rootInfo.winrate > 0.8 && black.ownership[0] > 0.5,
  );
  assert.ok(black.moveInfos[0].scoreLead > 5 && black.moveInfos[0].ownership[3] > 0.5);
  assert.deepEqual([black.policy.length, black.policy[3]], [26, -1]);
  for (const [order, info] of black.moveInfos.entries())
    assert.deepEqual([info.order, info.pv[0]], [order, info.move]);
});

test('moves that mirror each other are all listed', () => {
  const [{ moveInfos }] = ask([{ boardXSize: 6, boardYSize: 6 }]);
  assert.deepEqual(
    moveInfos
      .slice(0, 4)
      .map(({ move }) => move)
      .sort(),
    ['C3', 'C4', 'D3', 'D4'],
  );
  assert.equal(moveInfos[1].isSymmetryOf, moveInfos[0].move);
});

test('turns are answered by priority, and then in order', () => {
  const moves = [
    ['B', 'C3'],
    ['W', '(1,1)'],
    ['B', 'pass'],
  ];
  const responses = ask([{ moves, analyzeTurns: [0, 1, 2, 3], priorities: [0, 0, 9, 5] }]);
  assert.deepEqual(
    responses.map((each) => `${each.turnNumber}${each.rootInfo.currentPlayer}`),
    ['2B', '3W', '0B', '1W'],
  );
});

test('allowMoves and avoidMoves hold for their own query alone', () => {
  const limit = (moves) => [{ player: 'B', moves, untilDepth: 1 }];
  const [allowed, avoided, free] = ask([
    { allowMoves: limit(['A1']) },
    { avoidMoves: limit(['C3']) },
    {},
  ]).map(({ moveInfos }) => moveInfos.map(({ move }) => move));
  assert.deepEqual(allowed, ['A1']);
  assert.ok(!avoided.includes('C3'));
  assert.equal(free[0], 'C3');
});

test('a fault is reported by id and field, and the next query is served', () => {
  const faults = [
    [
      {
        moves: [
          ['B', 'C3'],
          ['W', 'C3'],
        ],
      },
      'moves',
      /^Illegal move 1: C3$/,
    ],
    [{ moves: [['B', 'Z9']] }, 'moves', /on the board/],
    [{ rules: 'stone_scoring' }, 'rules', /unknown rules/],
    [{ rules: { hasButton: true } }, 'rules', /hasButton/],
    [{ boardYSize: 7 }, 'boardYSize', /square/],
    [{ komi: 0.3 }, 'komi', /multiple of 0.5/],
    [{ analyzeTurns: [1] }, 'analyzeTurns', /number of moves/],
    [{ maxVisits: 0 }, 'maxVisits', /from 1/],
    [{ id: 'q', action: 'dance' }, 'action', /terminate/],
  ];
  const responses = ask([
    ...faults.map(([query]) => query),
    '{"id":',
    '[]',
    'x'.repeat(70_000),
    { wish: 1 },
    { wish: 2 },
  ]);
  for (const [, field, text] of faults) {
    const response = responses.shift();
    assert.deepEqual([response.id, response.field], ['q', field]);
    assert.match(response.error, text);
  }
  for (const text of [/not JSON/, /string as its id/, /longer than/])
    assert.match(responses.shift().error, text);
  assert.deepEqual(responses.map((each) => each.field ?? each.rootInfo.visits).sort(), [
    6,
    6,
    'wish',
  ]);
});

test('an endless search reports as it goes, lets others through, and ends when told', async (t) => {
  const child = spawn(NEFES, ['analysis', '-model', tinyNetwork(8)]);
  t.after(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function next(isWanted) {
    for (;;) {
      const response = JSON.parse((await lines.next()).value);
      if (isWanted(response)) return response;
    }
  }
  const endless = { id: 'ponder', maxVisits: 1e7, priority: 9, reportDuringSearchEvery: 0.01 };
  child.stdin.write(lineOf(endless) + lineOf({ ...endless, id: 'waiting' }));
  const early = await next(() => true);
  assert.deepEqual([early.id, early.isDuringSearch], ['ponder', true]);
  child.stdin.write(lineOf({}));
  assert.equal((await next(({ id }) => id === 'q')).rootInfo.visits, 6);
  const stop = { id: 'stop', action: 'terminate', terminateId: 'waiting' };
  child.stdin.end(lineOf(stop) + lineOf({ id: 'all', action: 'terminate_all' }));
  assert.deepEqual(await next(({ action }) => action), stop);
  assert.deepEqual(await next(({ id }) => id === 'waiting'), {
    id: 'waiting',
    turnNumber: 0,
    isDuringSearch: false,
    noResults: true,
  });
  assert.ok(
    (await next(({ isDuringSearch }) => isDuringSearch === false)).rootInfo.visits >
      early.rootInfo.visits,
  );
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test("KataGo's own arguments and configuration are taken", () => {
  const config = join(scratchFolder(), 'analysis.cfg');
  writeFileSync(
    config,
    '\ufeff# Saved by Notepad\r\nmaxVisits = 3 # few\r\nnnCacheSizePowerOfTwo = 20\r\n',
  );
  const options = ['-model', tinyNetwork(15), '-config', config];
  const queries = [
    { id: 'v', action: 'query_version' },
    { id: 'm', action: 'query_models' },
    { maxVisits: undefined },
  ];
  const [version, models, analysis] = ask(queries, ...options);
  assert.match(version.version, /^1\.16\.4\+nefes/);
  assert.equal(models.models[0].internalName, 'tiny-v15');
  assert.equal(analysis.rootInfo.visits, 3);
  assert.equal(
    ask(queries, '-override-config', 'homeDataDir=/x,maxVisits=2', ...options)[2].rootInfo.visits,
    2,
  );
  writeFileSync(config, '# Bare returns\rMAXVISITS = 4\r');
  assert.equal(ask(queries, ...options)[2].rootInfo.visits, 4);
  writeFileSync(config, 'maxVisits = many');
  assert.match(
    spawnSync(NEFES, ['analysis', ...options]).stderr.toString(),
    /maxVisits is a whole number from 1, not 'many'/,
  );
});
