// A client of the online protocol, for tests.
import assert from 'node:assert/strict';
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { eventually } from './server.mjs';

/** @typedef {Record<string, any>} Message */

export const newToken = () => randomBytes(16).toString('hex');
export const newId = () => randomInt(1, 2 ** 31);

export class Client {
  /** @type {Message[]} */
  received = [];
  /** The latest state. @type {Message} */
  state = {};
  /** The latest state of its room. @type {Message} */
  room = {};
  /** @type {Map<number, (reply: Message) => void>} */
  awaited = new Map();
  token = newToken();

  /** @param {string} base @param {import('ws').ClientOptions & {version?: number}} options */
  constructor(base, options = {}) {
    this.socket = new WebSocket(
      `${base.replace(/^http/, 'ws')}ws/${options.version ?? 1}`,
      options,
    );
    this.socket.on('error', () => {}).on('message', (data) => this.#take(JSON.parse(`${data}`)));
    /** The close code. @type {Promise<number>} */
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.closed.then(() => {
      for (const resolve of this.awaited.values()) resolve({ type: 'closed' });
    });
  }

  /** @param {string} base @param {import('ws').ClientOptions} options */
  static async connect(base, options = {}) {
    const client = new Client(base, options);
    const [first] = await Promise.race([
      once(client.socket, 'message'),
      client.closed.then(() => ['null']),
    ]);
    assert.deepEqual(JSON.parse(first), { type: 'welcome', protocol: 1 });
    return client;
  }

  /** @param {Message} message */
  #take(message) {
    this.received.push(message);
    if (message.type === 'state') this.state = message;
    if (message.type === 'room') this.room = message;
    this.awaited.get(message.id)?.(message);
    this.awaited.delete(message.id);
  }

  /** The reply; of type `closed` if none came. @param {Message} request @returns {Promise<Message>} */
  async ask(request) {
    if (this.socket.readyState !== WebSocket.OPEN) return { type: 'closed' };
    const { id = newId() } = request;
    this.socket.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve) => this.awaited.set(id, resolve));
  }

  /** @param {Message} request */
  async must(request) {
    const reply = await this.ask(request);
    assert.equal(reply.type, 'ok', `${JSON.stringify(request)} got ${JSON.stringify(reply)}`);
    return reply;
  }

  /** The reason for which a request is refused. @param {Message} request */
  async refusal(request) {
    return (await this.ask(request)).reason;
  }

  /** An action in the open game. @param {string} type @param {Message} fields */
  action(type, fields = {}) {
    return {
      type,
      id: newId(),
      game: this.state.game,
      token: this.token,
      after: this.state.seq,
      ...fields,
    };
  }

  /** @param {string} game @param {Message} fields */
  open(game, fields = {}) {
    return this.must({ type: 'open', game, token: this.token, ...fields });
  }

  /** Creates a game with a new token, and opens it. @param {Message} fields */
  async host(fields = {}) {
    this.token = newToken();
    const { game } = await this.must({ type: 'create', token: this.token, ...fields });
    await this.open(game);
    return game;
  }

  /** @param {(state: Message) => unknown} holds */
  async sees(holds) {
    await eventually(`a state where ${holds}`, () => holds(this.state));
    return this.state;
  }

  close() {
    this.socket.terminate();
    return this.closed;
  }
}

/** Two players in a game. The host is Black, unless the fields say otherwise. */
export class Pair {
  /** @param {Client} host @param {Client} guest @param {string} game */
  constructor(host, guest, game) {
    this.host = host;
    this.guest = guest;
    this.game = game;
  }

  /** @param {string} base @param {Message} fields @param {string} guestBase */
  static async seat(base, fields = {}, guestBase = base) {
    const [host, guest] = await Promise.all([Client.connect(base), Client.connect(guestBase)]);
    const game = await host.host(fields);
    await guest.open(game);
    await guest.must({ type: 'join', game, token: guest.token });
    await host.sees((state) => state.phase === 'playing');
    return new Pair(host, guest, game);
  }

  /** Does an action, and waits until both have seen it. @param {Client} player @param {string} type @param {Message} fields */
  async act(player, type, fields = {}) {
    const { seq } = await player.must(player.action(type, fields));
    for (const each of [this.host, this.guest]) await each.sees((state) => state.seq >= seq);
    return player.state;
  }

  /** Plays for whoever is to move, where the host is Black. @param {string} points */
  async play(points) {
    for (const point of points.split(' '))
      await this.act(this.host.state.turn === 'black' ? this.host : this.guest, 'move', { point });
    return this.host.state;
  }
}
