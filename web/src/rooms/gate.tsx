// What stands before each of a room's screens: the wait for the server, and the reasons to stay out.
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { Notice } from '../game/notice';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { wordOf } from '../online/protocol';
import { onlineOnly, useLasting, useTrouble, Warning } from '../online/trouble';
import { asUnknown, refusedText } from '../online/words';
import { MessagePage, Page } from '../ui/page';
import { attend } from './attendance';
import { presence, type Room, roomOf, unanswered } from './presence';
import { titleOf } from './words';
import './rooms.css';

export interface RoomProps {
  room: Room;
  /** Why what is shown may be out of date. */
  trouble?: string;
}

export function inRoom(
  Screen: ComponentType<RoomProps>,
  { wall = false } = {},
): ComponentType<ScreenProps> {
  return onlineOnly(({ params }) => {
    const id = wordOf(params.room);
    useLayoutEffect(() => attend(id, wall), [id]);
    const known = useObserved(presence);
    const { state, live, obstacle } =
      known?.room === id ? known : ({} as Partial<NonNullable<typeof known>>);
    const overdue = useLasting(useObserved(unanswered).length > 0);
    const trouble = useTrouble(!live || overdue, obstacle);
    const room = roomOf(state);
    if (obstacle && !obstacle.retry)
      return (
        <MessagePage
          title={t('rooms.unavailable')}
          text={refusedText(asUnknown(obstacle, 'unknown-room'))}
        />
      );
    if (room) return <Screen room={room} trouble={trouble} />;
    if (state) return <MessagePage title={titleOf(state)} text={t('online.refused.room-locked')} />;
    return (
      <Page title={t('online-home.room')}>
        {trouble ? <Warning text={trouble} /> : <Notice text={t('rooms.opening')} />}
      </Page>
    );
  });
}
