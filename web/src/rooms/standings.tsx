// The standings, and the files that the room gives.
import { useState } from 'preact/hooks';
import { formatNumber, t } from '../lib/strings';
import { DOWNLOAD } from '../records/icons';
import { Button, ButtonRow } from '../ui/button';
import { saveGames, saveTable } from './files';
import type { RoomProps } from './gate';
import type { Room } from './presence';
import { nameIn } from './words';

export const hasStandings = ({ standings, tournament }: Room) =>
  standings.some(({ games }) => games > 0) ||
  (tournament.format !== 'free' && standings.length > 0);

const COLUMNS = {
  free: ['games', 'wins'],
  'round-robin': ['wins', 'sos', 'sosos'],
  swiss: ['wins', 'sos', 'sosos'],
  mcmahon: ['wins', 'score', 'sos', 'sosos'],
} as const;

export function StandingsTable({ room }: RoomProps) {
  const columns = COLUMNS[room.tournament.format];
  return (
    <table class="rooms-standings">
      <thead>
        <tr>
          <th scope="col">{t('rooms.column.place')}</th>
          <th scope="col">{t('rooms.name')}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {t(`rooms.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {room.standings.map((row) => (
          <tr key={row.member} aria-current={row.member === room.you || undefined}>
            <td>{row.place}</td>
            <th scope="row">
              <bdi>{nameIn(room, row.member)}</bdi>
            </th>
            {columns.map((column) => (
              <td key={column}>{formatNumber(row[column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ room }: RoomProps) {
  const [isSaving, setSaving] = useState(false);
  if (!hasStandings(room)) return null;
  const saver = (label: string, save: () => Promise<void>) => (
    <Button
      kind="chip"
      icon={DOWNLOAD}
      disabled={isSaving}
      onClick={() => {
        setSaving(true);
        void save().finally(() => setSaving(false));
      }}
    >
      {label}
    </Button>
  );
  return (
    <section class="card stack">
      <h2>{t('rooms.standings')}</h2>
      <StandingsTable room={room} />
      {room.tournament.format !== 'free' && <small>{t('rooms.standings.sums')}</small>}
      {room.isHost && (
        <ButtonRow>
          {saver('CSV', () => saveTable(room, 'csv'))}
          {saver('EGF', () => saveTable(room, 'egf'))}
          {saver('SGF', () => saveGames(room))}
        </ButtonRow>
      )}
    </section>
  );
}
