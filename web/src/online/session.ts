// Following one game: its latest state, this browser's seat in it, and the way to act.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Colour } from '../core/types';
import { useObserved } from '../lib/observable';
import { ask, connection, hold, news } from './connection';
import { bounced, gameOf, type Letter, outbox, post } from './outbox';
import type { Action, GameEvent, News, Refused, State } from './protocol';
import { useQuery } from './query';
import { keepIfFinished } from './record';
import { followRematch, hasEnded, type Seat, seatIn, seats, setClosed } from './seats';
import { keepSnapshot, readSnapshot, type Snapshot } from './snapshots';

interface View extends Snapshot {
  /** Each player's latest phrase. */
  said?: Partial<Record<Colour, GameEvent>>;
  /** Whose request was turned down by the other player, since the last move or request. */
  declined?: Colour | null;
  /** The stones whose marks the opponent has changed, and the player has not answered. */
  remarked?: string[];
}

export interface Session extends View {
  seat?: Seat;
  /** Null for a watcher. */
  you: Colour | null;
  /** The server has confirmed this state, and would tell of a newer one. */
  live: boolean;
  /** This game's changes that the server has not answered yet. */
  unsent: Letter[];
  /** Why the player's last change was refused. */
  refusal?: Refused;
  /** That change was a move, and the player’s time had run out. */
  movedTooLate: boolean;
  act(action: Action): void;
}

function remarkedAfter(before: View | undefined, state: State, events: GameEvent[]): string[] {
  const you = seatIn(state.game)?.colour;
  if (!you || state.phase !== 'marking' || state.marking?.accepted.includes(you)) return [];
  const [was, is] = [before?.state.marking?.dead ?? [], state.marking?.dead ?? []];
  const changed = [...was, ...is].filter((stone) => was.includes(stone) !== is.includes(stone));
  const earlier = (before?.remarked ?? []).filter((stone) => !changed.includes(stone));
  const byOpponent = events.some(({ type, colour }) => type.startsWith('mark-') && colour !== you);
  return byOpponent ? [...earlier, ...changed] : earlier;
}

function advance(before: View | undefined, { events, type: _, ...state }: News): View {
  const remarked = remarkedAfter(before, state, events);
  const view = { ...before, state, remarked, receivedAt: Date.now() };
  const asker = before?.state.undoAskedBy ?? before?.state.rematchAskedBy;
  for (const event of events) {
    if (event.type === 'say') view.said = { ...view.said, [event.colour]: event };
    else view.declined = event.type.startsWith('decline-') && event.colour !== asker ? asker : null;
  }
  return view;
}

function remember({ state, receivedAt }: Snapshot): void {
  const seat = seatIn(state.game);
  keepIfFinished(state, seat?.colour ?? null);
  if (!seat) return;
  keepSnapshot({ state, receivedAt });
  setClosed(seat, hasEnded(state));
  followRematch(seat, state);
}

/** `obstacle` is the server's reason for not showing the game. */
export function useSession(game: string): { session?: Session; obstacle?: Refused } {
  const [view, setView] = useState<View | undefined>(() => readSnapshot(game));
  const latest = useRef(view);
  const held = useObserved(seats).find((seat) => seat.game === game);
  const unsent = useObserved(outbox).filter(({ change }) => gameOf(change) === game);
  const lastBounce = useObserved(bounced);
  const opened = useQuery({ type: 'open', game, token: held?.token }, () => ({
    since: latest.current?.state.seq,
  }));
  // A server that was restored from a backup may not know the seat. The player can join again.
  const seat = opened?.type === 'ok' && opened.colour === null ? undefined : held;

  useLayoutEffect(() => {
    let heardOn: unknown;
    const stop = news.subscribe(() => {
      const told = news.get();
      if (told?.game !== game) return;
      // A new move outdates a refusal. The moves that a reconnection brings in explain it instead.
      const moved = told.moveCount !== latest.current?.state.moveCount;
      if (moved && heardOn === connection.get()) bounced.set(null);
      heardOn = connection.get();
      latest.current = advance(latest.current, told);
      remember(latest.current);
      setView(latest.current);
    });
    return () => {
      stop();
      bounced.set(null);
      void ask({ type: 'leave' });
    };
  }, [game]);

  const onTheClock = Boolean(seat && view?.state.clocks?.running);
  useEffect(() => (onTheClock ? hold(true) : undefined), [onTheClock]);

  const obstacle = opened?.type === 'refused' ? opened : undefined;
  if (!view) return { obstacle };
  const { seq, moveCount, result } = view.state;
  const bounce = lastBounce && gameOf(lastBounce.change) === game ? lastBounce : undefined;
  const session: Session = {
    ...view,
    seat,
    you: seat?.colour ?? null,
    live: opened?.type === 'ok',
    unsent,
    refusal: bounce?.refusal,
    movedTooLate:
      bounce?.change.type === 'move' && result?.reason === 'time' && result.winner !== seat?.colour,
    act: (action) => seat && post({ ...action, game, token: seat.token, after: seq }, moveCount),
  };
  return { session, obstacle };
}

export const isSending = ({ unsent }: Session, ...types: Letter['change']['type'][]) =>
  unsent.some(({ change }) => types.includes(change.type));
