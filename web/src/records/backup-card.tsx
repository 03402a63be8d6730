// Export and import of everything that is saved.
import { useState } from 'preact/hooks';
import { t } from '../lib/strings';
import { Button, ButtonRow } from '../ui/button';
import { exportBackup, type Imported, importBackup, LARGEST_BACKUP } from './backup';
import { FileButton } from './file-button';
import { download, isoDay } from './files';
import { DOWNLOAD, UPLOAD } from './icons';

const NOT_KEPT = ['damaged', 'full', 'forbidden', 'newer', 'large'] as const;

interface Report {
  text: string;
  failed: boolean;
}

function reportOf({ counts, unsaved }: Imported): Report {
  const kept = [
    t('records.import.done', { count: counts.added }),
    counts.known > 0 && t('records.import.known', { count: counts.known }),
  ];
  const lost = [
    ...NOT_KEPT.map(
      (fate) => counts[fate] > 0 && t(`records.notKept.${fate}`, { count: counts[fate] }),
    ),
    unsaved.progress && t('records.notKept.progress'),
    unsaved.variations && t('records.notKept.variations'),
  ].filter(Boolean);
  return { text: [...kept.filter(Boolean), ...lost].join(' '), failed: lost.length > 0 };
}

async function importFile(file: File): Promise<Report> {
  const failure = (text: string) => ({ text, failed: true });
  if (file.size > LARGEST_BACKUP)
    return failure(t('records.import.tooLarge', { limit: LARGEST_BACKUP >> 20 }));
  const text = await file.text().catch(() => null);
  if (text === null) return failure(t('records.unreadable'));
  const result = await importBackup(text);
  return typeof result === 'string' ? failure(t(`records.import.${result}`)) : reportOf(result);
}

export function BackupCard({ onImport }: { onImport: () => void }) {
  const [said, setSaid] = useState<Report>({ text: '', failed: false });

  async function onFiles([file]: File[]): Promise<void> {
    if (!file) return;
    setSaid(await importFile(file));
    onImport();
  }

  async function exportFile(): Promise<void> {
    download(`nefes-${isoDay(Date.now())}.json`, 'application/json', await exportBackup());
  }

  return (
    <section class="card stack">
      <h2>{t('records.backup')}</h2>
      <small>{t('records.backup.text')}</small>
      <ButtonRow>
        <Button icon={DOWNLOAD} onClick={exportFile}>
          {t('records.export')}
        </Button>
        <FileButton icon={UPLOAD} onFiles={onFiles}>
          {t('records.import')}
        </FileButton>
      </ButtonRow>
      <p class={said.failed ? 'records-said records-failure' : 'records-said'} role="status">
        {said.text}
      </p>
    </section>
  );
}
