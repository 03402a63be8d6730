// What an invitation's link shows: it depends on the game's phase and on who opens it.
import type { ScreenProps } from '../app/features';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { MessagePage } from '../ui/page';
import { GameScreen } from './game';
import { Invitation, Joining } from './invitation';
import { wordOf } from './protocol';
import { isSending, useSession } from './session';
import { wasNeverBegun } from './standing';
import { NoGame, Opening, onlineOnly, useLasting, useTrouble } from './trouble';

function OnlineGame({ params }: ScreenProps) {
  const { session, obstacle } = useSession(wordOf(params.game));
  const overdue = useLasting(Boolean(session?.unsent.length));
  const trouble = useTrouble(!session?.live || overdue, obstacle);
  if (!session || obstacle?.retry === false) return <Opening obstacle={obstacle} />;
  const { phase } = session.state;
  if (wasNeverBegun(session.state))
    return (
      <MessagePage title={t('online-home.unbegun')} text={t('online.unbegun.text')}>
        <Button href="#/now">{t('online.another')}</Button>
      </MessagePage>
    );
  if (phase === 'cancelled' || phase === 'expired') return <NoGame text={t(`online.${phase}`)} />;
  const props = { session, trouble };
  if (!session.seat && (phase === 'waiting' || isSending(session, 'join')))
    return <Joining {...props} />;
  if (session.seat && phase === 'waiting') return <Invitation {...props} seat={session.seat} />;
  return <GameScreen {...props} />;
}

export default onlineOnly(OnlineGame);
