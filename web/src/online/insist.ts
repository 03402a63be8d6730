// Requests that do no harm when repeated, sent until they have their final answer.
import { ask, hold, RETRY_MS } from './connection';
import type { Query, Reply } from './protocol';

/** Short, as the connection may only be on its way. */
const UNCONNECTED_MS = 200;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function insist(request: Query): Promise<Reply> {
  const release = hold();
  for (;;) {
    const reply = await ask(request);
    if (reply && !(reply.type === 'refused' && reply.retry)) {
      release();
      return reply;
    }
    await pause(reply ? RETRY_MS : UNCONNECTED_MS);
  }
}
