// Playing whoever else is waiting.
import type { Feature } from '../app/features';
import { t } from '../lib/strings';
import { useConfig } from '../online/config';
import { recall } from '../online/tab-memory';
import { Entry } from '../ui/entry';

const BOLT = { path: 'M13 3L5 13.5h6L10 21l9-11h-6z' };

function NowEntry() {
  const config = useConfig();
  if (!config?.online || config.quickPlay === false) return null;
  return (
    <Entry
      icon={BOLT}
      href="#/now"
      title={t('online-home.now')}
      detail={t('online-home.now.detail')}
    />
  );
}

export default {
  routes: [{ path: '/now', load: () => import('./screen'), areas: ['online', 'strangers'] }],
  homeEntries: [{ section: 'friend', order: 30, Component: NowEntry }],
  framed: false,
  start() {
    if (recall('seeking')) void import('./seeking').then(({ seek }) => seek());
  },
} satisfies Feature;
