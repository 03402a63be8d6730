// The first screen's part of online play: the way in, and the player's games.
import { useMemo } from 'preact/hooks';
import { Diagram } from '../board/board';
import { positionOf } from '../core/rules';
import { opponentOf } from '../core/types';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { deviceOnline, useConfig } from './config';
import type { Summary } from './protocol';
import { nameOfPlayer, recordOf } from './record';
import { hasEnded, type Seat } from './seats';
import { readSnapshot } from './snapshots';
import { awaitsAnswer, needsPlayer, standingText } from './standing';
import { useFollowedSeats, useSummaries } from './summaries';

export function OnlineEntry() {
  const reachable = useObserved(deviceOnline);
  if (!useConfig()?.online) return null;
  const detail = reachable ? t('online-home.detail') : t('online-home.offline');
  return <Entry icon="globe" title={t('online-home.title')} detail={detail} href="#/online" />;
}

function GameEntry({ seat, summary }: { seat: Seat; summary?: Summary }) {
  const seen = useMemo(() => readSnapshot(seat.game)?.state, [seat.game]);
  const position = useMemo(() => seen && positionOf(recordOf(seen, null)), [seen]);
  const known = summary ?? seen;
  const opponent = known && nameOfPlayer(known.players[opponentOf(seat.colour)]);
  const online = t('game.opponent.online');
  const standing = known && standingText(known, seat.colour);
  return (
    <div class={known && needsPlayer(known, seat.colour) ? 'online-due' : 'online-idle'}>
      <Entry
        href={`#/online/${seat.game}`}
        icon={position ? undefined : 'globe'}
        picture={position && <Diagram size={position.size} stones={position.stones} />}
        title={opponent || online}
        detail={opponent ? `${online} · ${standing}` : standing}
      />
    </div>
  );
}

/** Games that go on, those whose end the player has not seen, and offers of a rematch. */
export function OnlineGames() {
  const followed = useFollowedSeats();
  const summaries = useSummaries(followed);
  const rows = followed
    .map((seat) => {
      const summary = summaries[seat.game];
      const stirs = summary && (!hasEnded(summary) || awaitsAnswer(summary, seat.colour));
      const due = Number(summary !== undefined && needsPlayer(summary, seat.colour));
      return { seat, summary, due, shown: seat.closedAt === undefined || stirs };
    })
    .filter(({ shown }) => shown)
    .sort((a, b) => b.due - a.due || (b.summary?.updatedAt ?? 0) - (a.summary?.updatedAt ?? 0));
  return (
    <>
      {rows.map(({ seat, summary }) => (
        <GameEntry key={seat.game} seat={seat} summary={summary} />
      ))}
    </>
  );
}
