// The wait for an opponent.
import { useEffect } from 'preact/hooks';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { useConnection } from '../online/query';
import { onlineOnly, useTrouble, Warning } from '../online/trouble';
import { refusedText } from '../online/words';
import { animalName, animalOf } from '../opponents/animals';
import { Portrait } from '../opponents/portrait';
import { announce } from '../ui/announcer';
import { Entry } from '../ui/entry';
import { Logo } from '../ui/logo';
import { MessagePage, Page } from '../ui/page';
import { isComputerOffered, obstacle, offeredRung, seek } from './seeking';
import './strangers.css';

function ComputerOffer() {
  const rung = offeredRung();
  const title = t('strangers.computer', { name: animalName(rung) });
  useEffect(() => announce(`${t('strangers.nobody')} ${title}`), []);
  return (
    <Entry
      picture={<Portrait rung={rung} />}
      href={`#/new/${animalOf(rung)}/first`}
      title={title}
      detail={t('strangers.nobody')}
    />
  );
}

function WaitingScreen() {
  const refusal = useObserved(obstacle);
  const isOffered = useObserved(isComputerOffered);
  const trouble = useTrouble(!useConnection().up, refusal ?? undefined);
  useEffect(() => void seek(), []);
  if (refusal && !refusal.retry)
    return <MessagePage title={t('online-home.now')} text={refusedText(refusal)} />;
  return (
    <Page title={t('online-home.now')}>
      <Warning text={trouble} />
      <section class="card stack strangers-waiting">
        <Logo breathing />
        <h2>{t('strangers.looking')}</h2>
        <small>{t('strangers.terms')}</small>
      </section>
      <div class="stack">
        <Entry
          icon="target"
          href="#/puzzles/next"
          title={t('strangers.puzzles')}
          detail={t('strangers.puzzles.detail')}
        />
        {isOffered && <ComputerOffer />}
      </div>
    </Page>
  );
}

export default onlineOnly(WaitingScreen);
