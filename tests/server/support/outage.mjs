// What a player must see while the database is out of order, and afterwards.
import assert from 'node:assert/strict';
import { eventually } from './server.mjs';

/**
 * Black must be to move, and is the host.
 * @param {import('./server.mjs').Server} server
 * @param {import('./client.mjs').Pair} pair
 * @param {() => unknown} fail
 * @param {() => unknown} mend
 */
export async function playThroughOutage(server, { host, guest }, fail, mend) {
  const move = host.action('move', { point: 'J9' });
  const before = host.state.moves;
  await fail();
  const { reason, retry } = await host.ask(move);
  assert.deepEqual([reason, retry], ['unavailable', true]);
  await eventually('bad health', async () => (await server.get('/healthz')).status === 503);
  assert.equal((await server.get('/')).status, 200);
  assert.deepEqual(guest.state.moves, before);

  await mend();
  await eventually('good health', async () => (await server.get('/healthz')).status === 200);
  await host.must(move);
  assert.deepEqual((await guest.sees((state) => state.turn === 'white')).moves, [...before, 'J9']);
  await server.printed(/database failing.*\n.*database working again\n/);
}
