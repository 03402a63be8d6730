// An engine in a process of its own, with what Linux knows of its CPU time and memory.
import { readFileSync } from 'node:fs';
import gtp from '@sabaki/gtp';

const TICKS_A_SECOND = 100;

export class Engine {
  /** @param {string[]} command */
  constructor([program = '', ...args]) {
    this.controller = new gtp.Controller(program, args);
    this.controller.start();
    this.failure = new Promise((_, reject) => {
      this.controller.process.on('error', reject);
      this.controller.process.stdin.on('error', reject);
      this.controller.process.on('exit', () => reject(new Error(`${program} ended early`)));
    });
    this.failure.catch(() => {});
  }

  /** @param {string} line @returns {Promise<string>} */
  async ask(line) {
    const sent = this.controller.sendCommand(gtp.Command.fromString(line));
    const response = await Promise.race([this.failure, sent]);
    if (response.error) throw new Error(`${line}: ${response.content}`);
    return response.content;
  }

  /** @param {string} name @returns {string} */
  #procFile(name) {
    return readFileSync(`/proc/${this.controller.process.pid}/${name}`, 'utf8');
  }

  /** @returns {number} */
  cpuSeconds() {
    const [user, system] = this.#procFile('stat').replace(/.*\) /, '').split(' ').slice(11);
    return (Number(user) + Number(system)) / TICKS_A_SECOND;
  }

  /** @returns {number} */
  peakMegabytes() {
    return (Number(/VmHWM:\s*(\d+)/.exec(this.#procFile('status'))?.[1]) * 1024) / 1e6;
  }

  /** @returns {Promise<void>} */
  stop() {
    return this.controller.stop();
  }
}
