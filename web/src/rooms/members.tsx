// Who is in the room, and their challenges.
import { useEffect, useState } from 'preact/hooks';
import { t } from '../lib/strings';
import type { Member } from '../online/room-protocol';
import { announce } from '../ui/announcer';
import { Button, ButtonRow, IconButton } from '../ui/button';
import type { RoomProps } from './gate';
import { MemberDialog } from './member-dialog';
import { send } from './presence';
import { hasDone } from './tasks';
import { joined, openPairingOf, ownPairing, rankName } from './words';
import '../online/game.css';

function Challenge({ name, member }: { name: string; member: number }) {
  const text = t('rooms.challenged', { name });
  useEffect(() => announce(text), [text]);
  return (
    <section class="card stack rooms-challenge">
      <strong>{text}</strong>
      <ButtonRow>
        <Button onClick={() => send({ type: 'decline-challenge', member })}>
          {t('online.decline')}
        </Button>
        <Button kind="primary" onClick={() => send({ type: 'accept-challenge', member })}>
          {t('game.accept')}
        </Button>
      </ButtonRow>
    </section>
  );
}

export function Challenges({ room }: RoomProps) {
  return (
    <>
      {room.members.map(
        ({ name, challenges }, member) =>
          challenges === room.you && <Challenge key={member} name={name} member={member} />,
      )}
    </>
  );
}

function ChallengeButton({ room, member }: RoomProps & { member: number }) {
  const isChallenged = room.members[room.you ?? -1]?.challenges === member;
  const isFree = room.members[member]?.present && !openPairingOf(room, member) && !ownPairing(room);
  if (member === room.you || !(isFree || isChallenged)) return null;
  return (
    <Button
      kind="chip"
      onClick={() => send({ type: 'challenge', member: isChallenged ? null : member })}
    >
      {t(isChallenged ? 'online.withdraw.request' : 'rooms.challenge')}
    </Button>
  );
}

function detailOf({ room }: RoomProps, member: Member, index: number): string {
  const done = room.tasks.filter((_, task) => hasDone(member, task)).length;
  return joined(
    index === room.you && t('game.you'),
    index === room.host && t('rooms.host'),
    rankName(member.rank),
    openPairingOf(room, index) && t('rooms.playing'),
    !member.plays && index !== room.host && t('rooms.sitsOut'),
    room.members[room.you ?? -1]?.challenges === index && t('rooms.challenge.sent'),
    room.isHost &&
      index !== room.host &&
      room.tasks.length > 0 &&
      t('rooms.tasks.done', { done, all: room.tasks.length }),
  );
}

export function Members({ room }: RoomProps) {
  const [edited, edit] = useState<number | null>(null);
  const listed = [...room.members.entries()].filter(([, { removed }]) => !removed);
  return (
    <section class="card stack">
      <h2>
        {t('rooms.members', {
          here: listed.filter(([, { present }]) => present).length,
          all: listed.length,
        })}
      </h2>
      <ul class="rooms-list rooms-members">
        {listed.map(([index, member]) => (
          <li key={index}>
            <span
              class="online-presence"
              data-away={!member.present}
              role="img"
              aria-label={t(member.present ? 'online.here' : 'online.away')}
            />
            <span class="rooms-text">
              <bdi>{member.name}</bdi> <small>{detailOf({ room }, member, index)}</small>
            </span>
            <ChallengeButton room={room} member={index} />
            {room.isHost && (
              <IconButton
                icon="settings"
                label={t('rooms.edit', { name: member.name })}
                onClick={() => edit(index)}
              />
            )}
          </li>
        ))}
      </ul>
      {edited !== null && room.isHost && (
        <MemberDialog room={room} member={edited} onClose={() => edit(null)} />
      )}
    </section>
  );
}
