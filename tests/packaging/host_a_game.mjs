// node host_a_game.mjs COMMAND...: an installed nefes, run by COMMAND, serves its page and hosts a game.
import assert from 'node:assert/strict';
import { Pair } from '../server/support/client.mjs';
import { Server } from '../server/support/server.mjs';

const [program, ...words] = process.argv.slice(2);
const server = new Server(program, [...words, 'serve', '--port', '0'], {});
server.url = (await server.printed(/^Play at (\S+)\n/m))[1];
assert.match(`${(await server.get('/')).body}`, /<title>Nəfəs/);

const pair = await Pair.seat(server.url);
assert.equal((await pair.play('E5 pass pass')).result.winner, 'black');
await Promise.all([pair.host.close(), pair.guest.close()]);
await server.stop();
console.log('It serves the page and hosts a game.');
