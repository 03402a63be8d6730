// Keeping up with the player's games while none of them is open.
import { useEffect, useState } from 'preact/hooks';
import { readGame } from '../game/record';
import { useObserved } from '../lib/observable';
import { useConfig } from './config';
import { ask } from './connection';
import type { State, Summary } from './protocol';
import { useConnection } from './query';
import { keepIfFinished, recordId } from './record';
import { followRematch, keepSeat, type Seat, seatIn, seats, setClosed } from './seats';
import { dropSnapshot } from './snapshots';

const REFRESH_MS = 5000;
/** A finished game may get a rematch: it is checked often for an hour, then once a visit. */
const HOUR_MS = 60 * 60 * 1000;
const WEEK_MS = 7 * 24 * HOUR_MS;

const openWithin = (held: Seat[], span: number) =>
  held.filter(({ closedAt }) => closedAt === undefined || closedAt > Date.now() - span);

const isUnfiled = ({ closedAt, filed }: Seat) => closedAt === undefined && !filed;

/** Only once, so that a game that the player then deletes does not come back. */
function fileFinished(state: State): void {
  const seat = seatIn(state.game);
  if (!seat || !isUnfiled(seat)) return;
  keepIfFinished(state, seat.colour);
  if (readGame(recordId(state.game))) keepSeat({ ...seat, filed: true });
}

async function fetchSummary(seat: Seat): Promise<Summary | undefined> {
  const reply = await ask({ type: 'summary', game: seat.game, token: seat.token });
  if (reply?.type === 'refused' && reply.reason === 'unknown-game') {
    setClosed(seat, true);
    dropSnapshot(seat.game);
  }
  if (reply?.type !== 'ok' || !reply.summary) return undefined;
  followRematch(seat, reply.summary);
  if ('moves' in reply.summary) fileFinished(reply.summary);
  return reply.summary;
}

/** By game. They are asked for one by one, which keeps a long list within the server's limits. */
export function useSummaries(followed: Seat[]): Record<string, Summary> {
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

export function useFollowedSeats(): Seat[] {
  const held = useObserved(seats);
  return useConfig()?.online ? openWithin(held, WEEK_MS) : [];
}

/** Saves the games that have ended while the player was away, and calls back after each. */
export function useFiling(onFiled: () => void): void {
  useSummaries(useFollowedSeats().filter(isUnfiled));
  useEffect(() => seats.subscribe(onFiled), []);
}
