// A room's standings and games as files.
import { t } from '../lib/strings';
import { insist } from '../online/insist';
import type { Ok, Query } from '../online/protocol';
import { recordOf } from '../online/record';
import { refusedText } from '../online/words';
import { download, downloadSgf, isoDay, savedGameText } from '../records/files';
import { showToast } from '../ui/toast';
import { tokenIn } from './memberships';
import type { Room } from './presence';

const fileName = ({ title }: Room) => `${title || 'nefes'} ${isoDay(Date.now())}`;

async function answerTo(query: Query): Promise<Ok | undefined> {
  const reply = await insist(query);
  if (reply.type === 'ok') return reply;
  showToast(refusedText(reply));
  return undefined;
}

const exported = ({ room }: Room, format: 'pairings' | 'csv' | 'egf') =>
  answerTo({ type: 'export-room', room, token: tokenIn(room), format });

export async function saveTable(room: Room, format: 'csv' | 'egf'): Promise<void> {
  const { text } = (await exported(room, format)) ?? {};
  // In the federation's files, .h9 says that each result gives its own handicap.
  if (text)
    download(
      `${fileName(room)}.${format === 'csv' ? 'csv' : 'h9'}`,
      format === 'csv' ? 'text/csv' : 'application/octet-stream',
      text,
    );
}

/** Those that were played to their end, as one collection. */
export async function saveGames(room: Room): Promise<void> {
  const texts: string[] = [];
  const event = room.title && `EV[${room.title.replace(/[\\\]]/g, '\\$&')}]`;
  for (const { game, round } of (await exported(room, 'pairings'))?.pairings ?? []) {
    const summary = game && (await answerTo({ type: 'summary', game }))?.summary;
    if (summary && 'moves' in summary)
      texts.push(
        savedGameText(recordOf(summary, null)).replace(
          'SZ[',
          () => `${event}${round > 0 ? `RO[${round}]` : ''}SZ[`,
        ),
      );
  }
  if (texts.length > 0) downloadSgf(fileName(room), texts.join(''));
  else showToast(t('rooms.games.none'));
}
