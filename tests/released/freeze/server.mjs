// Has a release play online games of every kind, and notes how it showed them.
import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, Pair } from '../../server/support/client.mjs';
import { newSqlite, postgres, Server } from '../../server/support/server.mjs';

const WALLS = 'E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9';
const ENDED = `${WALLS} pass B5 pass pass`;
const FISCHER = { type: 'fischer', main: 3600, increment: 10 };

/** @param {Pair} pair */
async function playOut(pair) {
  await pair.play(ENDED);
  await pair.act(pair.guest, 'resume');
  await pair.play('A5 pass C5 pass B4 pass B6 pass pass');
}

/** @type {Record<string, [Record<string, unknown>, (pair: Pair) => Promise<unknown>]>} */
const GAMES = {
  counted: [{}, (pair) => pair.play(`${WALLS} A2 A1 B1 pass pass`)],
  captureGo: [{ firstCapture: true }, (pair) => pair.play('A2 A1 B1')],
  running: [
    { size: 13, handicap: 3 },
    async (pair) => {
      await pair.play('K4 C3 G7');
      await pair.act(pair.guest, 'ask-undo');
      await pair.act(pair.host, 'accept-undo');
      await pair.act(pair.host, 'say', { phrase: 'good-luck' });
      await pair.act(pair.host, 'ask-undo');
    },
  ],
  marking: [
    { agreeDead: true, counting: 'enclosed' },
    async (pair) => {
      await pair.play(ENDED);
      await pair.act(pair.host, 'mark-dead', { point: 'B5' });
      await pair.act(pair.host, 'accept-dead');
    },
  ],
  agreed: [
    { agreeDead: true, komi: 7 },
    async (pair) => {
      await pair.play(ENDED);
      await pair.act(pair.host, 'mark-dead', { point: 'B5' });
      for (const player of [pair.host, pair.guest]) await pair.act(player, 'accept-dead');
    },
  ],
  playedOut: [{ agreeDead: true }, playOut],
  disputed: [{ agreeDead: true, counting: 'enclosed' }, playOut],
  resignedWithRematch: [
    { clock: FISCHER },
    async (pair) => {
      await pair.play('E5 C3 G7');
      await pair.act(pair.guest, 'resign');
      await pair.act(pair.guest, 'ask-rematch');
      await pair.act(pair.host, 'accept-rematch');
    },
  ],
  lostOnTime: [
    { clock: { type: 'byoyomi', main: 0, period: 5, periods: 1 } },
    async (pair) => {
      await pair.play('E5 C3');
      await pair.host.sees((state) => state.phase === 'over');
    },
  ],
  fischer: [{ clock: FISCHER }, (pair) => pair.play('E5 C3 G7 C7')],
  byoyomi: [
    { size: 19, clock: { type: 'byoyomi', main: 3600, period: 30, periods: 3 } },
    (pair) => pair.play('Q16 D4 Q4'),
  ],
};

/** @param {string} database */
async function playAll(database) {
  const server = await Server.start(['--db', database]);
  /** @type {Record<string, {tokens: Record<string, string>, state: Record<string, any>}>} */
  const games = {};
  for (const [name, [settings, play]] of Object.entries(GAMES)) {
    const pair = await Pair.seat(server.url, { settings, name: 'Ləman' });
    await play(pair);
    const tokens = { black: pair.host.token, white: pair.guest.token };
    games[name] = { tokens, state: pair.host.state };
  }
  const host = await Client.connect(server.url);
  await host.host({ colour: 'white', name: 'Иван' });
  games.invitation = { tokens: { white: host.token }, state: host.state };
  await server.stop();
  return games;
}

/** @param {string} folder */
export async function freezeDatabases(folder) {
  const [file, url] = [newSqlite(), await postgres('create')];
  const [sqlite, postgresql] = await Promise.all([playAll(file), playAll(url)]);
  copyFileSync(file, join(folder, 'games.db'));
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', url], { encoding: 'utf8' });
  // Without comments and psql's own commands, the dump is plain SQL.
  writeFileSync(join(folder, 'games.sql'), dump.replace(/^(--.*|\\.*)?\n/gm, ''));
  return { sqlite, postgresql };
}
