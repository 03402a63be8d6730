// The frozen releases, and the ways of looking that both freezing and checking use.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Engine } from '../gtp/engine.mjs';
import { newSqlite, PROGRAM } from '../server/support/server.mjs';
import { cell, pointsThatAre } from '../web/support/board.mjs';

/** @typedef {import('playwright-core').Page} Page */

const RUN_SQL = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';

/** What a release stored. Its files never change. */
export class Release {
  /** @param {string} version */
  constructor(version) {
    this.version = version;
    /** What the release itself showed of each thing. */
    this.shown = JSON.parse(this.text('shown.json'));
  }

  static all() {
    const names = readdirSync(new URL('.', import.meta.url));
    return names.filter((name) => /^\d/.test(name)).map((name) => new Release(name));
  }

  /** @param {string} name */
  path(name) {
    return fileURLToPath(new URL(`${this.version}/${name}`, import.meta.url));
  }

  /** @param {string} name */
  text(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** SQL that moves the stored times up to now, so that no test depends on the date. */
  redating() {
    const age = Date.now() - this.shown.frozenAt;
    return `UPDATE nefes_games SET created_at = created_at + ${age};
            UPDATE nefes_events SET at = at + ${age};`;
  }

  sqliteCopy() {
    const file = newSqlite();
    copyFileSync(this.path('games.db'), file);
    execFileSync('python3', ['-c', RUN_SQL, file, this.redating()]);
    return file;
  }
}

/**
 * Everything in `then` is in `now`, whose objects may have gained fields.
 * @param {any} now @param {any} then @param {string} where
 */
export function assertKept(now, then, where) {
  if (then === null || typeof then !== 'object') return assert.equal(now, then, where);
  if (Array.isArray(then)) assert.equal(now?.length, then.length, where);
  for (const [key, value] of Object.entries(then)) assertKept(now?.[key], value, `${where}.${key}`);
}

/** @param {string} dataHome @param {string} input @param {string[]} options */
export function playInTerminal(dataHome, input, ...options) {
  return execFileSync(PROGRAM, ['play', '--seed', '1', '--lang', 'en', ...options], {
    input,
    encoding: 'utf8',
    env: { XDG_DATA_HOME: dataHome },
  });
}

/** A model's five favourite points in one position. @param {string} file */
export async function readModel(file) {
  const engine = new Engine(PROGRAM, ['gtp', '--seed', '1', '--net', file, '--visits', '1']);
  await engine.ask('boardsize 9', 'play b C3', 'play w F7', 'play b D7');
  const reply = await engine.ask('kata-genmove_analyze w minmoves 82');
  await engine.quit();
  const moves = [...reply.matchAll(/move ([A-J]\d) .*?prior ([\d.]+)/g)];
  moves.sort((a, b) => Number(b[2]) - Number(a[2]));
  return moves.slice(0, 5).map(([, point]) => point);
}

/** Loads the page afresh. @param {Page} page @param {string} path */
export async function goTo(page, path) {
  const [home] = page.url().split('#');
  await page.goto('about:blank');
  await page.goto(`${home}#${path}`);
}

/** @param {Page} page */
export async function stonesShown(page) {
  await cell(page, 'A1').waitFor();
  return { black: await pointsThatAre(page, 'black'), white: await pointsThatAre(page, 'white') };
}
