// Opens whatever record is dropped on the page or pasted into it.
import { useEffect } from 'preact/hooks';
import { loadCore } from '../core/load';
import { loadAreas, t } from '../lib/strings';
import { showToast } from '../ui/toast';

const isInField = ({ target }: Event) =>
  target instanceof Element && target.closest('input, textarea') !== null;

function open(event: Event, data: DataTransfer | null): void {
  // The browser empties `data` as soon as the event is over.
  const files = [...(data?.files ?? [])];
  const text = data?.getData('text/plain') ?? '';
  if (files.length === 0 && (isInField(event) || !text.trim())) return;
  event.preventDefault();
  Promise.all([import('./open'), loadAreas(['records']), loadCore()]).then(
    ([{ openFiles, openPasted }]) => (files.length > 0 ? openFiles(files) : openPasted(text)),
    () => showToast(t('common.loadFailed')),
  );
}

export function useOpening(): void {
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
    addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault(), options);
    addEventListener('drop', (event) => open(event, event.dataTransfer), options);
    addEventListener('paste', (event) => open(event, event.clipboardData), options);
    return () => stop.abort();
  }, []);
}
