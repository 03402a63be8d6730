// A room's link and code, and the private link to one's own place in it.
import { t } from '../lib/strings';
import { SharedLink, useSite } from '../online/share';
import { Dialog } from '../ui/dialog';
import type { RoomProps } from './gate';
import { tokenIn } from './memberships';
import { codeText } from './words';

export interface RoomDialogProps extends RoomProps {
  onClose: () => void;
}

export function RoomCode({ room }: RoomProps) {
  const address = useSite().base.replace(/\/$/, '');
  return (
    <>
      <p class="online-code">{codeText(room.code)}</p>
      <small>{t('rooms.code.text', { address })}</small>
    </>
  );
}

function Invitation({ room }: RoomProps) {
  return (
    <>
      <RoomCode room={room} />
      <SharedLink path={`/room/${room.room}`} label={t('online.link')} invites />
    </>
  );
}

export function InvitationCard({ room }: RoomProps) {
  return (
    <section class="card stack">
      <h2>{t('rooms.invite')}</h2>
      <Invitation room={room} />
    </section>
  );
}

export function InvitationDialog({ room, onClose }: RoomDialogProps) {
  return (
    <Dialog title={t('rooms.invite')} onClose={onClose}>
      {room.locked && <p class="online-private">{t('online.refused.room-locked')}</p>}
      <Invitation room={room} />
    </Dialog>
  );
}

export function PlaceDialog({ room, onClose }: RoomDialogProps) {
  return (
    <Dialog title={t('online.seat')} onClose={onClose}>
      <p class="online-private">{t(room.isHost ? 'rooms.place.host' : 'online.seat.text')}</p>
      <SharedLink
        path={`/room/${room.room}/member/${tokenIn(room.room)}`}
        label={t('online.seat.link')}
      />
    </Dialog>
  );
}
