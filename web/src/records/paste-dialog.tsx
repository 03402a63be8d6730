// A field to paste a record into, for devices without a paste key.
import { useState } from 'preact/hooks';
import { navigate } from '../app/router';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { keepRecord } from './open';

export function PasteDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState('');
  const [cause, setCause] = useState('');

  function open(): void {
    const kept = keepRecord(text);
    if (typeof kept === 'string') setCause(kept);
    else navigate(`/record/${kept.id}`);
  }

  return (
    <Dialog title={t('records.paste.title')} onClose={onClose}>
      <textarea
        class="records-text"
        rows={6}
        autofocus
        spellcheck={false}
        placeholder="(;GM[1]SZ[9];B[ee];W[cg] …)"
        aria-label={t('records.paste.title')}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {cause && (
        <p class="records-failure" role="alert">
          {cause}
        </p>
      )}
      <Button kind="primary" disabled={!text.trim()} onClick={open}>
        {t('records.paste.open')}
      </Button>
    </Dialog>
  );
}
