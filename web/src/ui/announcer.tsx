// Speaks to screen readers without showing anything.
import { observable, useObserved } from '../lib/observable';

const KEPT = 6;
const messages = observable<{ id: number; text: string }[]>([]);

/** Each message is a new node, so a repeated or quickly followed one is still read out. */
export function announce(text: string): void {
  const earlier = messages.get();
  messages.set([...earlier, { id: (earlier.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT));
}

export function Announcer() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {useObserved(messages).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
