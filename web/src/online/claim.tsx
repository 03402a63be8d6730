// Opens a private link: takes the seat on this device, and drops the token from the address.
import { useLayoutEffect } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { navigate } from '../app/router';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { MessagePage } from '../ui/page';
import { wordOf } from './protocol';
import { useQuery } from './query';
import { seatIn, takeSeat } from './seats';
import { Opening, onlineOnly } from './trouble';

function Claim({ params }: ScreenProps) {
  const [game, token] = [wordOf(params.game), wordOf(params.token)];
  const reply = useQuery({ type: 'summary', game, token });
  const colour = reply?.type === 'ok' ? reply.colour : undefined;
  const holdsOther = Boolean(colour) && (seatIn(game)?.colour ?? colour) !== colour;
  useLayoutEffect(() => {
    if (!colour || holdsOther) return;
    takeSeat({ game, token, colour });
    navigate(`/online/${game}`, { replace: true });
  }, [colour]);

  if (colour !== null && !holdsOther)
    return <Opening obstacle={reply?.type === 'refused' ? reply : undefined} />;
  const text = holdsOther ? t('online.seat.other') : t('online.seat.wrong');
  return (
    <MessagePage title={t('online.seat.failed')} text={text}>
      <Button href={`#/online/${game}`}>{t('online.open')}</Button>
    </MessagePage>
  );
}

export default onlineOnly(Claim);
