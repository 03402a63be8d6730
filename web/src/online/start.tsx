// Where an online game begins: make an invitation, or type a friend's code.
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../app/router';
import { rulesForNewGame } from '../core/rules';
import { gameOptions } from '../game/options';
import { MoreOptions } from '../home/more-options';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { captureGoOptions } from '../play/start';
import { Button } from '../ui/button';
import { Switch } from '../ui/fields';
import { Page } from '../ui/page';
import { CodeForm } from './code-form';
import { ClockFields, NameField } from './fields';
import { LINK } from './icons';
import { bounced, outbox, post } from './outbox';
import { useConnection } from './query';
import { newToken, seats } from './seats';
import { useSetup } from './setup';
import { onlineOnly, useTrouble, Warning } from './trouble';
import { refusedText } from './words';

function InviteForm() {
  const [{ name, clock, firstCapture }, change] = useSetup();
  // An invitation that was on its way before a reload is taken up again.
  const unsent = useObserved(outbox).find((letter) => letter.change.type === 'create');
  const [token] = useState(() => unsent?.change.token ?? newToken());
  const made = useObserved(seats).find((seat) => seat.token === token);
  const bounce = useObserved(bounced).find((refused) => refused.change.token === token);
  useLayoutEffect(() => {
    if (made) navigate(`/online/${made.game}`, { replace: true });
  }, [made]);

  function invite(): void {
    const { rules, colour } = firstCapture ? captureGoOptions() : gameOptions();
    const settings = { ...rulesForNewGame(rules), clock };
    post({ type: 'create', token, settings, colour, name: name.trim() });
  }

  return (
    <section class="card stack">
      <h2>{t('online.invite')}</h2>
      <NameField />
      <ClockFields clock={clock} onChange={(chosen) => change({ clock: chosen })} />
      <Switch
        label={t('game.captureGo')}
        hint={t('home.captureGo.detail')}
        value={firstCapture}
        onChange={(chosen) => change({ firstCapture: chosen })}
      />
      {!firstCapture && <MoreOptions />}
      {bounce && <Warning text={refusedText(bounce.refusal)} tone="bad" />}
      <Button kind="primary" icon={LINK} disabled={Boolean(unsent ?? made)} onClick={invite}>
        {unsent ? t('online.sending') : t('online.create')}
      </Button>
    </section>
  );
}

function StartScreen() {
  const trouble = useTrouble(!useConnection().up);
  return (
    <Page title={t('online.title')}>
      <Warning text={trouble} />
      <div class="online-columns online-start">
        <CodeForm />
        <InviteForm />
      </div>
    </Page>
  );
}

export default onlineOnly(StartScreen);
