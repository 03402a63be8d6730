// Export and import of everything that is saved.
import { useState } from 'preact/hooks';
import { noteBackup } from '../keeping/stake';
import { isArchiveShut } from '../lib/archive';
import { askToPersist } from '../lib/storage';
import { t } from '../lib/strings';
import { Button, ButtonRow } from '../ui/button';
import { exportBackup, type Imported, importBackup, LARGEST_BACKUP } from './backup';
import { FileButton } from './file-button';
import { download, isoDay } from './files';
import { DOWNLOAD, UPLOAD } from './icons';
import { fatesText } from './keep';

interface Report {
  text: string;
  failed?: boolean;
  busy?: boolean;
}

const failure = (text: string): Report => ({ text, failed: true });

function reportOf({ counts, unsaved }: Imported): Report {
  const { kept, lost } = fatesText(counts);
  if (unsaved.progress) lost.push(t('records.notKept.progress'));
  if (unsaved.variations) lost.push(t('records.notKept.variations'));
  return { text: [...kept, ...lost].join(' '), failed: lost.length > 0 };
}

async function importFile(file: File): Promise<Report> {
  if (file.size > LARGEST_BACKUP)
    return failure(t('records.import.tooLarge', { limit: LARGEST_BACKUP >> 20 }));
  const text = await file.text().catch(() => null);
  if (text === null) return failure(t('records.unreadable'));
  const result = await importBackup(text);
  if (typeof result === 'string') return failure(t(`records.import.${result}`));
  askToPersist();
  return reportOf(result);
}

async function exportFile(): Promise<Report> {
  download(`nefes-${isoDay(Date.now())}.json`, 'application/json', await exportBackup());
  noteBackup();
  return isArchiveShut.get() ? failure(t('library.shut')) : { text: '' };
}

export function BackupCard() {
  const [said, setSaid] = useState<Report>({ text: '' });

  /** It fails if a feature's part cannot be fetched, and then before anything has changed. */
  async function run(work: () => Promise<Report>): Promise<void> {
    setSaid({ text: t('library.working'), busy: true });
    setSaid(await work().catch(() => failure(t('common.loadFailed'))));
  }

  return (
    <section class="card stack">
      <h2>{t('records.backup')}</h2>
      <small>{t('records.backup.text')}</small>
      <ButtonRow>
        <Button icon={DOWNLOAD} disabled={said.busy} onClick={() => run(exportFile)}>
          {t('records.export')}
        </Button>
        <FileButton
          icon={UPLOAD}
          disabled={said.busy}
          onFiles={([file]) => file && run(() => importFile(file))}
        >
          {t('records.import')}
        </FileButton>
      </ButtonRow>
      <p class={said.failed ? 'records-said records-failure' : 'records-said'} role="status">
        {said.text}
      </p>
    </section>
  );
}
