// "Use my own network": a KataGo file judges the reviews of this visit.
import { useState } from 'preact/hooks';
import { jobResult } from '../core/engine';
import { observable, useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { FileButton } from '../records/file-button';
import { Button } from '../ui/button';
import type { tryNetwork } from './jobs';

export const ownNetwork = observable<File | null>(null);

export function OwnNetwork() {
  const network = useObserved(ownNetwork);
  const [status, setStatus] = useState('');

  async function adopt([file]: File[]): Promise<void> {
    if (!file) return;
    setStatus(t('review.network.loading'));
    const cause = await jobResult<typeof tryNetwork>('review.tryNetwork', file);
    setStatus(cause === null ? '' : t('review.network.refused', { name: file.name, cause }));
    if (cause === null) ownNetwork.set(file);
  }

  return (
    <>
      <small>
        {network ? t('review.network.inUse', { name: network.name }) : t('review.network.about')}
      </small>
      {network ? (
        <Button onClick={() => ownNetwork.set(null)}>{t('review.network.drop')}</Button>
      ) : (
        <FileButton onFiles={adopt}>{t('review.network.use')}</FileButton>
      )}
      {status && <p role="alert">{status}</p>}
    </>
  );
}
