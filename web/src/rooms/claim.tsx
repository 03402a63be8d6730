// Opens a private link: takes the place on this device, and drops the token from the address.
import { useEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { navigate } from '../app/router';
import { t } from '../lib/strings';
import { insist } from '../online/insist';
import { wordOf } from '../online/protocol';
import { Opening, onlineOnly } from '../online/trouble';
import { Button } from '../ui/button';
import { MessagePage } from '../ui/page';
import { keepMembership, memberships } from './memberships';

function Claim({ params }: ScreenProps) {
  const [room, token] = [wordOf(params.room), wordOf(params.token)];
  const [verdict, setVerdict] = useState<'wrong' | 'other'>();
  function take(): void {
    keepMembership({ room, token });
    navigate(`/room/${room}`, { replace: true });
  }
  useEffect(() => {
    // No such task was set, so this only asks whether the token has a place.
    void insist({ type: 'finish-task', room, token, task: 'none' }).then(({ type }) => {
      const held = memberships.get().find((place) => place.room === room);
      if (type === 'refused') setVerdict('wrong');
      else if (held?.title !== undefined && held.token !== token) setVerdict('other');
      else take();
    });
  }, []);

  if (!verdict) return <Opening />;
  return (
    <MessagePage title={t('online.seat')} text={t(`rooms.claim.${verdict}`)}>
      {verdict === 'other' && <Button onClick={take}>{t('rooms.claim.switch')}</Button>}
    </MessagePage>
  );
}

export default onlineOnly(Claim);
