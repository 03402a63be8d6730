// Keeps the page on the device, says so, and offers to install it. Needs https or localhost.
import type { Feature } from '../app/features';
import { observable, useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import './offline.css';

/** The whole page is some 2 MB, which must not hold up the first stone. */
const HEAD_START_MS = 3000;

type InstallOffer = Event & { prompt(): Promise<unknown> };

const keptOffline = observable(false);
const installOffer = observable<InstallOffer | null>(null);

function start(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.set(event as InstallOffer);
  });
  if (!('serviceWorker' in navigator)) return;
  // It fails where storage is forbidden or full. The page then simply needs the network.
  const register = () => navigator.serviceWorker.register('sw.js').catch(() => undefined);
  setTimeout(register, HEAD_START_MS);
  addEventListener('online', register);
  void navigator.serviceWorker.ready.then(() => keptOffline.set(true));
}

function OfflineNote() {
  const offer = useObserved(installOffer);
  const install = () => {
    installOffer.set(null);
    void offer?.prompt();
  };
  if (!useObserved(keptOffline)) return null;
  return (
    <div class="offline-note">
      <Icon icon="check" />
      <small>{t('home.offline')}</small>
      {offer && (
        <Button kind="chip" icon="plus" onClick={install}>
          {t('home.install')}
        </Button>
      )}
    </div>
  );
}

export default {
  start,
  homeEntries: [{ section: 'foot', order: 10, Component: OfflineNote }],
  framed: false,
} satisfies Feature;
