// Reading a room's state, and sentences about it.
import { t } from '../lib/strings';
import { computerName } from '../online/record';
import type { Pairing } from '../online/room-protocol';
import type { Room } from './presence';

export const titleOf = ({ title }: { title: string }) => title || t('online-home.room');

export const codeText = (code: string) => code.replace(/(\d{3})(?=\d)/g, '$1 ');

export const nameIn = ({ members }: Room, member: number) => members[member]?.name ?? '';

export function whiteName(room: Room, { white, rung }: Pairing): string {
  if (rung) return computerName(rung);
  return white === null ? t('rooms.bye') : nameIn(room, white);
}

export const openPairingOf = ({ pairings }: Room, member: number | null) =>
  pairings.findLast(
    ({ result, black, white }) =>
      result === 'open' && member !== null && (black === member || white === member),
  );

export const ownPairing = (room: Room) => openPairingOf(room, room.you);

export const rankName = (rank: number) =>
  rank === 0 ? '' : t(rank < 0 ? 'rooms.kyu' : 'rooms.dan', { rank: Math.abs(rank) });

export function resultText(room: Room, pairing: Pairing): string {
  const { result, black, game } = pairing;
  if (result !== 'black' && result !== 'white') return t(`rooms.result.${result}`);
  if (result === 'black' && !game) return t('rooms.result.bye');
  return t('rooms.result.won', {
    name: result === 'black' ? nameIn(room, black) : whiteName(room, pairing),
  });
}

export const oddsText = ({ odds = 0 }: Pairing) =>
  odds > 1 ? t('rooms.odds.stones', { count: odds }) : odds === 1 ? t('rooms.odds.komi') : '';

export const joined = (...parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(' · ');
