// How far the review in the background has come.
import { engineState } from '../core/engine';
import { EngineNotice } from '../game/notice';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { share } from './batch';
import { clearQueue, queue } from './queue';

export function BatchCard() {
  const { left, done } = useObserved(queue);
  const current = useObserved(share);
  const engine = useObserved(engineState);
  if (left.length === 0) return null;
  const total = done + left.length;
  const text = t('library.batch', { done, total });
  return (
    <section class="card records-progress">
      <strong>{text}</strong>
      <Button kind="chip" onClick={clearQueue}>
        {t('library.batch.stop')}
      </Button>
      <progress aria-label={text} value={done + current} max={total} />
      {engine.kind === 'failed' ? (
        <EngineNotice state={engine} />
      ) : (
        <small>{t('library.batch.text')}</small>
      )}
    </section>
  );
}
