// Asks a stronger GTP engine, KataGo, for Black's lead in each position of a game. Its answers
// are slow, so they are kept in .cache/review.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import gtp from '@sabaki/gtp';

const CACHE = fileURLToPath(new URL('../../.cache/review/', import.meta.url));

/** @typedef {{ colour: string, point: string }} Move */
/** @typedef {{ size: number, komi: number, moves: Move[] }} Game */

export class Judge {
  /** @param {string[]} command */
  constructor(command) {
    this.command = command;
    this.engine = new gtp.Controller(command[0], command.slice(1));
  }

  /** @param {string} line @returns {Promise<string>} */
  async send(line) {
    const { error, content } = await this.engine.sendCommand(gtp.Command.fromString(line));
    if (error) throw new Error(`the judge refused "${line}": ${content}`);
    return content;
  }

  /** @param {string[]} lines @returns {Promise<string>} the answer to the last of them */
  async ask(lines) {
    const question = JSON.stringify([this.command.slice(1), lines]);
    const file = CACHE + createHash('sha256').update(question).digest('hex');
    if (!existsSync(file)) {
      let answer = '';
      for (const line of lines) answer = await this.send(line);
      mkdirSync(CACHE, { recursive: true });
      writeFileSync(file, answer);
    }
    return readFileSync(file, 'utf8');
  }

  /** @param {Game} game @param {number} played @returns {Promise<number>} */
  async leadAfter({ size, komi, moves }, played) {
    const toMove = moves[played - 1]?.colour === 'black' ? 'white' : 'black';
    const answer = await this.ask([
      `boardsize ${size}`,
      'clear_board',
      `komi ${komi}`,
      ...moves.slice(0, played).map(({ colour, point }) => `play ${colour} ${point}`),
      `kata-search_analyze ${toMove} rootInfo true`,
    ]);
    const lead = [...answer.matchAll(/rootInfo .*?scoreLead (\S+)/g)].at(-1)?.[1];
    if (lead === undefined) throw new Error(`the judge gave no lead: ${answer}`);
    return toMove === 'black' ? Number(lead) : -Number(lead);
  }

  close() {
    return this.engine.stop();
  }
}
