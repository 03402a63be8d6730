// Keeping the player's data from being cleared: persistent storage, installing on iOS, and backups.
import type { Feature } from '../app/features';
import { currentPath } from '../app/router';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { isUninstalledOnIos, protectStake, useBackupDue } from './stake';

const SHIELD = {
  path: 'M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM9 12l2.2 2.2L15.2 10',
};

function Reminder() {
  return useBackupDue() ? (
    <Entry
      icon={SHIELD}
      href="#/keep"
      title={t('keeping-home.backup')}
      detail={t('keeping-home.backup.detail')}
    />
  ) : null;
}

function InstallHint() {
  return isUninstalledOnIos() ? (
    <Entry
      icon="plus"
      href="#/keep"
      title={t('keeping-home.ios')}
      detail={t('keeping-home.ios.detail')}
    />
  ) : null;
}

export default {
  routes: [
    { path: '/keep', load: () => import('./screen'), areas: ['keeping', 'records', 'library'] },
  ],
  homeEntries: [
    { section: 'next', order: 50, Component: Reminder },
    { section: 'foot', order: 5, Component: InstallHint },
  ],
  areas: ['keeping-home'],
  framed: false,
  start: () => currentPath.subscribe(protectStake),
} satisfies Feature;
