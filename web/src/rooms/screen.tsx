// A room: what there is to do in it, its games, its people and its standings.
import { useState } from 'preact/hooks';
import { Diagram } from '../board/board';
import { rulesSummary } from '../game/words';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { NameField } from '../online/fields';
import { LINK } from '../online/icons';
import { newToken } from '../online/seats';
import { useSetup } from '../online/setup';
import { Warning } from '../online/trouble';
import { Button, IconButton } from '../ui/button';
import { Entry } from '../ui/entry';
import { Switch } from '../ui/fields';
import { Page } from '../ui/page';
import { Form } from './form';
import { Games } from './games';
import { inRoom, type RoomProps } from './gate';
import { HostTools } from './host-tools';
import { InvitationCard, InvitationDialog, PlaceDialog } from './invitation';
import { Challenges, Members } from './members';
import { keepMembership, shelve, tokenIn } from './memberships';
import { send, unanswered } from './presence';
import { sceneOfShown } from './shown-board';
import { Standings } from './standings';
import { TaskList } from './task-list';
import { joined, nameIn, ownPairing, titleOf, whiteName } from './words';

/** Only the button takes a place, so a chat app's preview of the link does not. */
function Joining({ room, trouble }: RoomProps) {
  const [{ name }] = useSetup();
  const busy = useObserved(unanswered).length > 0;
  function join(): void {
    keepMembership({ room: room.room, token: tokenIn(room.room) ?? newToken() });
    void send({ type: 'join-room', name: name.trim() });
  }
  return (
    <Page title={titleOf(room)}>
      <Warning text={trouble} />
      <section class="card stack online-joining">
        <h2>{t('rooms.invited', { name: nameIn(room, room.host) })}</h2>
        <Form action={t('online.join')} busy={busy} onSubmit={join}>
          <NameField required />
        </Form>
        <Button kind="quiet" href={`#/room/${room.room}/wall`}>
          {t('rooms.onlyWatch')}
        </Button>
      </section>
    </Page>
  );
}

/** What wants the member now. */
function Calls({ room }: RoomProps) {
  const own = ownPairing(room);
  const waits = !own && !room.board && !room.isHost && room.members[room.you ?? -1]?.plays;
  return (
    <>
      {own && (
        <Entry
          icon="forward"
          href={`#/online/${own.game}`}
          title={t('rooms.yourGame')}
          detail={own.black === room.you ? whiteName(room, own) : nameIn(room, own.black)}
        />
      )}
      {room.board && (
        <Entry
          picture={<Diagram {...sceneOfShown(room.board)} />}
          href={`#/room/${room.room}/board`}
          title={t('rooms.board.shown')}
        />
      )}
      <Challenges room={room} />
      {waits && <p class="rooms-quiet">{t('rooms.waiting')}</p>}
    </>
  );
}

function OwnPlace({ room }: RoomProps) {
  const [isLinkShown, showLink] = useState(false);
  const member = room.you ?? 0;
  return (
    <section class="card stack">
      <Switch
        label={t('rooms.plays.you')}
        hint={t('rooms.plays.hint')}
        value={room.members[member]?.plays ?? false}
        onChange={(plays) => send({ type: 'set-member', member, plays })}
      />
      <Button kind="quiet" onClick={() => showLink(true)}>
        {t('online.seat')}
      </Button>
      <Button kind="quiet" href="#/" onClick={() => shelve(room.room)}>
        {t('rooms.shelve')}
      </Button>
      {isLinkShown && <PlaceDialog room={room} onClose={() => showLink(false)} />}
    </section>
  );
}

function RoomScreen({ room, trouble }: RoomProps) {
  const [inviting, setInviting] = useState(false);
  if (room.you === null) return <Joining room={room} trouble={trouble} />;
  const { format } = room.tournament;
  const isNew = room.isHost && !room.locked && room.pairings.length + room.tournament.rounds === 0;
  return (
    <Page
      title={titleOf(room)}
      subtitle={joined(
        format !== 'free' && t(`rooms.format.${format}`),
        rulesSummary(room.settings),
        room.locked && t('rooms.locked'),
      )}
      tools={<IconButton icon={LINK} label={t('rooms.invite')} onClick={() => setInviting(true)} />}
    >
      <Warning text={trouble} />
      <div class="online-columns">
        <div class="stack">
          <Calls room={room} />
          {room.isHost && <HostTools room={room} />}
          {isNew && <InvitationCard room={room} />}
          <TaskList room={room} />
          <Games room={room} />
        </div>
        <div class="stack">
          <Members room={room} />
          <Standings room={room} />
          <OwnPlace room={room} />
        </div>
      </div>
      {inviting && <InvitationDialog room={room} onClose={() => setInviting(false)} />}
    </Page>
  );
}

export default inRoom(RoomScreen);
