// Members of a room, for tests.
import { Client } from './client.mjs';
import { eventually } from './server.mjs';

/** @typedef {import('./client.mjs').Message} Message */

export class Member {
  /** @param {Client} client @param {string} room */
  constructor(client, room) {
    this.client = client;
    this.room = room;
  }

  /** @param {string} base @param {Message} fields */
  static async host(base, fields = {}) {
    const client = await Client.connect(base);
    const { room } = await client.must({
      type: 'create-room',
      token: client.token,
      name: 'Host',
      ...fields,
    });
    const host = new Member(client, room);
    await host.must('open-room');
    return host;
  }

  /** Someone who looks in, or who has a place already. @param {string} base @param {string} room @param {Message} fields */
  static async open(base, room, fields = {}) {
    const member = new Member(await Client.connect(base), room);
    member.client.token = fields.token ?? member.client.token;
    await member.must('open-room', fields);
    return member;
  }

  /** @param {string} base @param {string} room @param {string} name */
  static async join(base, room, name) {
    const member = await Member.open(base, room);
    await member.must('join-room', { name });
    return member;
  }

  get you() {
    return this.client.room.you;
  }

  /** @returns {Message} */
  get inside() {
    return this.client.room.inside;
  }

  /** @param {string} type @param {Message} fields */
  must(type, fields = {}) {
    return this.client.must({ type, room: this.room, token: this.client.token, ...fields });
  }

  /** @param {string} type @param {Message} fields */
  refusal(type, fields = {}) {
    return this.client.refusal({ type, room: this.room, token: this.client.token, ...fields });
  }

  /** @param {(inside: Message) => unknown} holds */
  async sees(holds) {
    await eventually(`a room where ${holds}`, () => holds(this.inside));
    return this.inside;
  }

  /** Opens their unfinished game, once they have one. */
  async sitDown() {
    const isOwn = (/** @type {Message} */ { result, black, white }) =>
      result === 'open' && [black, white].includes(this.you);
    const pairing = (await this.sees(({ pairings }) => pairings.some(isOwn))).pairings.find(isOwn);
    await this.client.open(pairing.game);
    return pairing;
  }

  /** @param {string} type @param {Message} fields */
  act(type, fields = {}) {
    return this.client.must(this.client.action(type, fields));
  }
}
