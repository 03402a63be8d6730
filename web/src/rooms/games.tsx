// The room's games, and their results, which the host can correct.
import { useState } from 'preact/hooks';
import { StoneIcon } from '../board/stone';
import { t } from '../lib/strings';
import { useQuery } from '../online/query';
import { type Pairing, RESULTS, type Result } from '../online/room-protocol';
import { Button, ButtonRow, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import type { RoomProps } from './gate';
import type { RoomDialogProps } from './invitation';
import { tokenIn } from './memberships';
import { type Room, send } from './presence';
import { joined, nameIn, oddsText, resultText, whiteName } from './words';

const pairText = (room: Room, pairing: Pairing) =>
  `${nameIn(room, pairing.black)} – ${whiteName(room, pairing)}`;

function ResultDialog({ room, pairing, onClose }: RoomDialogProps & { pairing: Pairing }) {
  const [tournament] = useState(room.tournament.number);
  const set = async (result: Result) =>
    (await send({ type: 'set-result', tournament, pairing: pairing.index, result })) && onClose();
  return (
    <Dialog title={pairText(room, pairing)} onClose={onClose}>
      {RESULTS.filter((result) => pairing.game || result !== 'white').map((result) => (
        <Button key={result} pressed={result === pairing.result} onClick={() => set(result)}>
          {resultText(room, { ...pairing, result })}
        </Button>
      ))}
      {pairing.decreed && (
        <Button kind="quiet" onClick={() => set('open')}>
          {t('rooms.result.asPlayed')}
        </Button>
      )}
    </Dialog>
  );
}

function PairingList({
  room,
  pairings,
  onEdit,
}: RoomProps & { pairings: Pairing[]; onEdit: (pairing: Pairing) => void }) {
  return (
    <ul class="rooms-list rooms-games">
      {pairings.map((pairing) => (
        <li key={pairing.index}>
          <a class="rooms-text" href={pairing.game ? `#/online/${pairing.game}` : undefined}>
            <span>
              <StoneIcon colour="black" /> <bdi>{nameIn(room, pairing.black)}</bdi>
            </span>{' '}
            {pairing.game && (
              <span>
                <StoneIcon colour="white" /> <bdi>{whiteName(room, pairing)}</bdi>
              </span>
            )}{' '}
            <small>
              {joined(
                resultText(room, pairing),
                pairing.decreed && t('rooms.result.decreed'),
                oddsText(pairing),
              )}
            </small>
          </a>
          {room.isHost && (
            <IconButton
              icon="flag"
              label={t('rooms.result.set', { pair: pairText(room, pairing) })}
              onClick={() => onEdit(pairing)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function AllGames({
  room,
  onEdit,
  onClose,
}: RoomDialogProps & { onEdit: (pairing: Pairing) => void }) {
  const reply = useQuery({
    type: 'export-room',
    room: room.room,
    token: tokenIn(room.room),
    format: 'pairings',
  });
  const pairings = (reply?.type === 'ok' && reply.pairings) || [];
  const rounds = [...new Set(pairings.map(({ round }) => round))].sort((a, b) => b - a);
  return (
    <Dialog title={t('rooms.games.all')} onClose={onClose}>
      {reply?.type !== 'ok' && <p>{t('common.loading')}</p>}
      {rounds.map((round) => (
        <section key={round}>
          <h3>{round > 0 ? t('rooms.round', { round }) : t('rooms.challenges')}</h3>
          <PairingList
            room={room}
            pairings={pairings.filter((pairing) => pairing.round === round)}
            onEdit={onEdit}
          />
        </section>
      ))}
    </Dialog>
  );
}

export function Games({ room }: RoomProps) {
  const [shown, show] = useState<Pairing | 'all' | null>(null);
  const { format, rounds } = room.tournament;
  const close = () => show(null);
  if (room.pairings.length === 0 && room.standings.every(({ games }) => games === 0)) return null;
  return (
    <section class="card stack">
      <h2>
        {format === 'free' || rounds === 0 ? t('rooms.games') : t('rooms.round', { round: rounds })}
      </h2>
      {room.pairings.length > 0 && (
        <PairingList room={room} pairings={room.pairings} onEdit={show} />
      )}
      <ButtonRow>
        {!room.isHost && <Button href={`#/room/${room.room}/wall`}>{t('rooms.wall')}</Button>}
        <Button onClick={() => show('all')}>{t('rooms.games.all')}</Button>
      </ButtonRow>
      {shown === 'all' ? (
        <AllGames room={room} onEdit={show} onClose={close} />
      ) : (
        shown && <ResultDialog room={room} pairing={shown} onClose={close} />
      )}
    </section>
  );
}
