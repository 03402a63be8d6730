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
  const link = useConnection(query !== null);
  const key = JSON.stringify(query);
  const [answer, setAnswer] = useState<{ key: string; reply: Reply } | null>(null);
  useEffect(() => {
    let wanted = true;
    async function send(): Promise<void> {
      const reply = query && wanted && (await ask({ ...query, ...extra?.() }));
      if (!reply || !wanted) return;
      setAnswer({ key, reply });
      if (reply.type === 'refused' && reply.retry) setTimeout(send, RETRY_MS);
    }
    void send();
    return () => {
      wanted = false;
      setAnswer(null);
    };
  }, [key, link]);
  return answer?.key === key ? answer.reply : undefined;
}
