// Saying that the server is out of reach, for as long as it is.
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { Notice } from '../game/notice';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { MessagePage, Page } from '../ui/page';
import { deviceOnline, useConfig } from './config';
import { connection } from './connection';
import { heldUp } from './outbox';
import type { Refused } from './protocol';
import { asUnknown, refusedText } from './words';

/** A shorter wait is not worth a word. */
const NOTICED_MS = 1000;

export function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!condition) return undefined;
    const timer = setTimeout(() => setLasted(true), NOTICED_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}

/** What keeps the player `waiting` for the server, in a sentence. */
export function useTrouble(waiting: boolean, obstacle?: Refused): string | undefined {
  const { turnedAway } = useObserved(connection);
  const refusal = useObserved(heldUp) ?? turnedAway ?? obstacle;
  const reachable = useObserved(deviceOnline);
  const lasting = useLasting(waiting);
  if (refusal) return refusedText(refusal);
  if (!lasting) return undefined;
  return reachable ? t('online.reconnecting.text') : t('online.offline');
}

export function Warning({ text, tone = 'warn' }: { text?: string; tone?: 'warn' | 'bad' }) {
  return text ? (
    <div class="online-warning">
      <Notice text={text} tone={tone} />
    </div>
  ) : null;
}

/** For the top bar, where it stays in sight whatever the panel shows. */
export function Reconnecting() {
  return <span class="online-reconnecting">{t('online.reconnecting')}</span>;
}

/** On a host without online play, the screen gives way to an explanation. */
export function onlineOnly(Screen: ComponentType<ScreenProps>): ComponentType<ScreenProps> {
  return ({ params }) =>
    useConfig()?.online === false ? (
      <MessagePage title={t('online.off')} text={t('online.off.text')} />
    ) : (
      <Screen params={params} />
    );
}

export function NoGame({ text }: { text: string }) {
  return (
    <MessagePage title={t('online.noGame')} text={text}>
      <Button href="#/online">{t('online.invite')}</Button>
    </MessagePage>
  );
}

/** In place of a game that the server has not shown yet, or will not show. */
export function Opening({ obstacle }: { obstacle?: Refused }) {
  const trouble = useTrouble(true, obstacle);
  if (obstacle && !obstacle.retry)
    return <NoGame text={refusedText(asUnknown(obstacle, 'unknown-game'))} />;
  return (
    <Page title={t('game.opponent.online')}>
      {trouble ? <Warning text={trouble} /> : <Notice text={t('online.opening')} />}
    </Page>
  );
}
