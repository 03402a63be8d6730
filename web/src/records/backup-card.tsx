// Export and import of everything that is saved.
import { useState } from 'preact/hooks';
import { t } from '../lib/strings';
import { Button, ButtonRow } from '../ui/button';
import { exportBackup, type Imported, importBackup, LARGEST_BACKUP } from './backup';
import { FileButton } from './file-button';
import { download, isoDay } from './files';
import { DOWNLOAD, UPLOAD } from './icons';

function importedText({ added, known, damaged }: Imported): string {
  const parts = [
    t('records.import.done', { count: added }),
    known > 0 && t('records.import.known', { count: known }),
    damaged > 0 && t('records.import.damaged', { count: damaged }),
  ];
  return parts.filter(Boolean).join(' ');
}

export function BackupCard({ onImport }: { onImport: () => void }) {
  const [said, setSaid] = useState({ text: '', failed: false });

  async function importFile([file]: File[]): Promise<void> {
    if (!file) return;
    const text = file.size > LARGEST_BACKUP ? '' : await file.text().catch(() => '');
    const result = importBackup(text);
    const failed = typeof result === 'string';
    setSaid({ text: failed ? t(`records.import.${result}`) : importedText(result), failed });
    onImport();
  }

  function exportFile(): void {
    download(`nefes-${isoDay(Date.now())}.json`, 'application/json', exportBackup());
  }

  return (
    <section class="card stack">
      <h2>{t('records.backup')}</h2>
      <small>{t('records.backup.text')}</small>
      <ButtonRow>
        <Button icon={DOWNLOAD} onClick={exportFile}>
          {t('records.export')}
        </Button>
        <FileButton icon={UPLOAD} onFiles={importFile}>
          {t('records.import')}
        </FileButton>
      </ButtonRow>
      <p class={said.failed ? 'records-said records-failure' : 'records-said'} role="status">
        {said.text}
      </p>
    </section>
  );
}
