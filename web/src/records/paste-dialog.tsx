// A field to paste a record into, for devices without a paste key.
import { useState } from 'preact/hooks';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { openText } from './open';

export function PasteDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState('');
  const [cause, setCause] = useState('');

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
      <Button kind="primary" disabled={!text.trim()} onClick={() => setCause(openText(text))}>
        {t('records.paste.open')}
      </Button>
    </Dialog>
  );
}
