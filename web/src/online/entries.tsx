// The first screen's part of online play: the way in, and the player's games.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Diagram } from '../board/board';
import { positionOf } from '../core/rules';
import { opponentOf } from '../core/types';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { deviceOnline, useConfig } from './config';
import { ask } from './connection';
import type { Summary } from './protocol';
import { useConnection } from './query';
import { recordOf } from './record';
import { followRematch, hasEnded, type Seat, seats, setClosed } from './seats';
import { dropSnapshot, readSnapshot } from './snapshots';
import { awaitsAnswer, needsPlayer, standingText } from './standing';

const REFRESH_MS = 5000;
/** A finished game may get a rematch: it is checked often for an hour, then once a visit. */
const HOUR_MS = 60 * 60 * 1000;
const WEEK_MS = 7 * 24 * HOUR_MS;

export function OnlineEntry() {
  const reachable = useObserved(deviceOnline);
  if (!useConfig()?.online) return null;
  const detail = reachable ? t('online-home.detail') : t('online-home.offline');
  return <Entry icon="globe" title={t('online-home.title')} detail={detail} href="#/online" />;
}

const openWithin = (held: Seat[], span: number) =>
  held.filter(({ closedAt }) => closedAt === undefined || closedAt > Date.now() - span);

async function fetchSummary(seat: Seat): Promise<Summary | undefined> {
  const reply = await ask({ type: 'summary', game: seat.game, token: seat.token });
  if (reply?.type === 'refused' && reply.reason === 'unknown-game') {
    setClosed(seat, true);
    dropSnapshot(seat.game);
  }
  if (reply?.type !== 'ok' || !reply.summary) return undefined;
  followRematch(seat, reply.summary);
  return reply.summary;
}

/** By game. They are asked for one by one, which keeps a long list within the server's limits. */
function useSummaries(followed: Seat[]): Record<string, Summary> {
  const link = useConnection(followed.length > 0);
  const [summaries, setSummaries] = useState<Record<string, Summary>>({});
  useEffect(() => {
    let wanted = link.up;
    async function refresh(due: Seat[]): Promise<void> {
      for (const seat of due) {
        const summary = wanted && !document.hidden && (await fetchSummary(seat));
        if (summary) setSummaries((known) => ({ ...known, [seat.game]: summary }));
      }
      if (wanted) setTimeout(refresh, REFRESH_MS, openWithin(followed, HOUR_MS));
    }
    void refresh(followed);
    return () => {
      wanted = false;
    };
  }, [link, JSON.stringify(followed)]);
  return summaries;
}

function GameEntry({ seat, summary }: { seat: Seat; summary?: Summary }) {
  const seen = useMemo(() => readSnapshot(seat.game)?.state, [seat.game]);
  const position = useMemo(() => seen && positionOf(recordOf(seen, null)), [seen]);
  const known = summary ?? seen;
  const opponent = known?.players[opponentOf(seat.colour)]?.name;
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
  const held = useObserved(seats);
  const followed = useConfig()?.online ? openWithin(held, WEEK_MS) : [];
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
