// How not to lose one's games: a backup, and on iOS the Home Screen.
import { t } from '../lib/strings';
import { BackupCard } from '../records/backup-card';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { isUninstalledOnIos, noteBackup, useBackupDue } from './stake';

const STEPS = ['export', 'share', 'add', 'import'];

export default function KeepingScreen() {
  const isDue = useBackupDue();
  return (
    <Page title={t('keeping.title')}>
      <p>{t(isUninstalledOnIos() ? 'keeping.ios.why' : 'keeping.why')}</p>
      {isUninstalledOnIos() && (
        <section class="card stack">
          <h2>{t('keeping-home.ios')}</h2>
          <ol>
            {STEPS.map((step) => (
              <li key={step}>{t(`keeping.ios.${step}`)}</li>
            ))}
          </ol>
        </section>
      )}
      <BackupCard />
      {isDue && (
        <Button kind="quiet" href="#/" onClick={noteBackup}>
          {t('keeping.later')}
        </Button>
      )}
    </Page>
  );
}
