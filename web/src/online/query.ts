// Asking the server something from a component.
import { useEffect, useState } from 'preact/hooks';
import { useObserved } from '../lib/observable';
import { ask, connection, hold, RETRY_MS } from './connection';
import type { Query, Reply } from './protocol';

export function useConnection(wanted = true) {
  useEffect(() => (wanted ? hold() : undefined), [wanted]);
  return useObserved(connection);
}

/**
 * Asks on each new connection, and again while the refusal is not final; null asks nothing.
 * `extra` adds fields that may change without that being a new question.
 */
export function useQuery(query: Query | null, extra?: () => object): Reply | undefined {
  useConnection(query !== null);
  const key = JSON.stringify(query);
  const [answer, setAnswer] = useState<{ key: string; reply: Reply } | null>(null);
  useEffect(() => {
    let wanted = true;
    async function send(link: unknown): Promise<void> {
      const isCurrent = () => wanted && link === connection.get();
      const reply = query && isCurrent() && (await ask({ ...query, ...extra?.() }));
      if (!reply || !isCurrent()) return;
      setAnswer({ key, reply });
      if (reply.type === 'refused' && reply.retry) setTimeout(send, RETRY_MS, link);
    }
    const stop = connection.subscribe(() => {
      setAnswer(null);
      void send(connection.get());
    });
    void send(connection.get());
    return () => {
      wanted = false;
      stop();
      setAnswer(null);
    };
  }, [key]);
  return answer?.key === key ? answer.reply : undefined;
}
