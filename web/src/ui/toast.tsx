// A message about the page as a whole. It stays until it is dismissed.
import { observable, useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { IconButton } from './button';

const message = observable<string | null>(null);

export function showToast(text: string): void {
  message.set(text);
}

/** Leaves any other message in place. */
export function hideToast(text: string): void {
  if (message.get() === text) message.set(null);
}

export function Toast() {
  const text = useObserved(message);
  if (text === null) return null;
  return (
    <div class="toast" role="alert">
      <p>{text}</p>
      <IconButton icon="close" label={t('common.close')} onClick={() => hideToast(text)} />
    </div>
  );
}
