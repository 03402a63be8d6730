// Starts `nefes serve` for a test, and makes the databases that it keeps games in.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const PROGRAM = process.env.NEFES ?? 'build/nefes';
export const run = promisify(execFile);
const POSTGRES_SCRIPT = fileURLToPath(new URL('../../store/postgres.sh', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'nefes-test-'));
/** @type {Set<import('node:child_process').ChildProcess>} */
const children = new Set();
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));
export const newSqlite = () => join(newFolder(), 'games.db');

/** Needs `tests/store/postgres.sh run` around the test. @param {string[]} words */
export const postgres = async (...words) => (await run(POSTGRES_SCRIPT, words)).stdout.trim();

/**
 * Polls until `look` gives something truthy, and returns that.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function eventually(what, look) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(5)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`timed out waiting for ${what}`);
}

/** A program that runs beside the test, and never outlives it. */
export class Daemon {
  output = '';

  /** @param {string} program @param {string[]} words @param {NodeJS.ProcessEnv} env */
  constructor(program, words, env) {
    this.child = spawn(program, words, { env: { ...process.env, ...env } });
    children.add(this.child);
    this.ended = once(this.child, 'close').finally(() => children.delete(this.child));
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text;
      });
  }

  /** @param {RegExp} pattern */
  printed(pattern) {
    return eventually(`${pattern}`, () => {
      const match = pattern.exec(this.output);
      assert(match || children.has(this.child), `it ended with: ${this.output}`);
      return match;
    });
  }

  /** It must end well; under the sanitizers, that means without leaks. @param {NodeJS.Signals} signal */
  async stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    const [status] = await this.ended;
    assert.equal(status, signal === 'SIGKILL' ? null : 0, this.output);
  }
}

export class Server extends Daemon {
  url = '';

  /** @param {string[]} words @param {NodeJS.ProcessEnv} env */
  static async start(words = [], env = {}) {
    const server = new Server(PROGRAM, ['serve', '--port', '0', ...words], {
      XDG_DATA_HOME: newFolder(),
      ...env,
    });
    server.url = (await server.printed(/^Play at (\S+)\n/m))[1] ?? '';
    return server;
  }

  /**
   * @param {string} path
   * @param {import('node:http').RequestOptions} options
   * @returns {Promise<{status?: number, headers: import('node:http').IncomingHttpHeaders, body: Buffer}>}
   */
  async get(path, options = {}) {
    const [response] = await once(
      request(this.url, { agent: false, path, ...options }).end(),
      'response',
    );
    const pieces = [];
    for await (const piece of response) pieces.push(piece);
    return { status: response.statusCode, headers: response.headers, body: Buffer.concat(pieces) };
  }

  /** @param {string} name */
  async metric(name) {
    const lines = `${(await this.get('/metrics')).body}`.split('\n');
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
  }
}

/**
 * Starts a server that is stopped when the test ends.
 * @param {import('node:test').TestContext} t
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} env
 */
export async function serverFor(t, words = [], env = {}) {
  const server = await Server.start(words, env);
  t.after(() => (server.child.signalCode ? undefined : server.stop()));
  return server;
}

/** What `nefes` says when it must refuse to run. @param {number} status @param {string[]} words */
export async function complaint(status, ...words) {
  const program = new Daemon(PROGRAM, words, { XDG_DATA_HOME: newFolder() });
  program.child.stdout.on('data', () => program.child.kill());
  assert.equal((await program.ended)[0], status, program.output);
  return program.output;
}

/** @param {string} file @param {string} script */
export const sqlite = (file, script) =>
  run('python3', [
    '-c',
    'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])',
    file,
    script,
  ]);

/** Makes every marking in a SQLite file an hour older, for a server that has yet to read it. @param {string} file */
export const ageAcceptances = (file) =>
  sqlite(file, "UPDATE nefes_events SET at = at - 3600000 WHERE type = 'accept-dead'");
