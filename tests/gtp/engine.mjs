// GTP engines driven through Sabaki's own client.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import gtp from '@sabaki/gtp';

/** The program under sanitizers, and the fast one for whole games. */
export const NEFES = resolve(process.env.NEFES ?? 'build/check/nefes');
export const NEFES_RELEASE = resolve(process.env.NEFES_RELEASE ?? 'build/nefes');
export const GNUGO = '/usr/games/gnugo';

/** Walls on the E and F files, with a dead stone behind each: A5 and J5. */
export const ENDING_SGF = '(;SZ[9]KM[5.5]AB[ea:ei][bc:dc][bg:dg][ie]AW[fa:fi][gc:hc][gg:hg][ae])';

/** @param {string} text A list of vertices. */
export const sorted = (text) => text.toUpperCase().split(/\s+/).filter(Boolean).sort();

export class Engine {
  /**
   * @param {string} path
   * @param {string[]} args
   * @param {string} [cwd]
   */
  constructor(path, args, cwd) {
    this.controller = new gtp.Controller(path, args, { cwd });
    this.log = '';
    this.controller.on('stderr', (/** @type {{content: string}} */ { content }) => {
      this.log += `${content}\n`;
    });
  }

  /**
   * @param {string} line
   * @param {(line: string) => void} [onLine]
   * @returns {Promise<{content: string, error: boolean}>}
   */
  send(line, onLine = () => {}) {
    const command = gtp.Command.fromString(line);
    return this.controller
      .sendCommand(command, (/** @type {{line: string}} */ event) => onLine(event.line))
      .catch(() => assert.fail(`the engine ended at "${line}":\n${this.log}`));
  }

  /**
   * Each command must succeed. Gives the last reply.
   * @param {string[]} lines
   */
  async ask(...lines) {
    let reply = '';
    for (const line of lines) {
      const { content, error } = await this.send(line);
      assert.ok(!error, `${line}: ${content}`);
      reply = content.trim();
    }
    return reply;
  }

  /**
   * The command must fail. Gives the reason.
   * @param {string} line
   */
  async refusal(line) {
    const { content, error } = await this.send(line);
    assert.ok(error, `"${line}" was accepted`);
    return content;
  }

  async stones() {
    return [
      sorted(await this.ask('list_stones black')),
      sorted(await this.ask('list_stones white')),
    ];
  }

  /** A sanitizer's finding at exit shows in the status. */
  async quit() {
    if (!this.controller.process) return;
    const exit = new Promise((done) => this.controller.process.once('exit', done));
    this.controller.process.stdin.end();
    assert.equal(await exit, 0, this.log);
  }
}

/**
 * @param {(engine: Engine) => Promise<void>} body
 * @param {Engine} engine
 */
export async function using(engine, body) {
  try {
    await body(engine);
    await engine.quit();
  } finally {
    await engine.controller.kill();
  }
}

/** @param {string[]} args */
export const nefes = (...args) => new Engine(NEFES, ['gtp', '--seed', '1', ...args]);

/** @param {string[]} args */
export const fastNefes = (...args) => new Engine(NEFES_RELEASE, ['gtp', '--seed', '1', ...args]);

export const gnugo = () =>
  new Engine(GNUGO, ['--mode', 'gtp', '--chinese-rules', '--positional-superko']);

const scratch = mkdtempSync(join(tmpdir(), 'nefes-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder, which goes when the tests end. */
export const scratchFolder = () => mkdtempSync(join(scratch, 'files-'));

let state = 1;

/**
 * The same sequence in every run.
 * @param {number} bound
 */
export function randomBelow(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}
