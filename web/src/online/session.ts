// Following one game: its latest state, this browser's seat in it, and the way to act.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Colour } from '../core/types';
import { useObserved } from '../lib/observable';
import { ask, connection, hold, news } from './connection';
import { bounced, dismissBounce, gameOf, type Letter, outbox, post } from './outbox';
import type { Action, GameEvent, News, Refused } from './protocol';
import { useQuery } from './query';
import { keepIfFinished } from './record';
import { remarksAfter } from './remarks';
import { followRematch, hasEnded, type Seat, seatIn, seats, setClosed } from './seats';
import { keepSnapshot, readSnapshot, type Snapshot } from './snapshots';

interface View extends Snapshot {
  /** Each player's latest phrase. */
  said?: Partial<Record<Colour, GameEvent>>;
  /** Whose request was turned down by the other player, since the last move or request. */
  declined?: Colour | null;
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
  /** That change was a move. */
  moveRefused: boolean;
  act(action: Action): void;
}

function advance(before: View | undefined, told: News): View {
  const { events, type: _, ...state } = told;
  const remarks = remarksAfter(before, told, seatIn(state.game)?.colour);
  const view = { ...before, state, remarks, receivedAt: Date.now() };
  const asker = before?.state.undoAskedBy ?? before?.state.rematchAskedBy;
  for (const event of events) {
    if (event.type === 'say') view.said = { ...view.said, [event.colour]: event };
    else view.declined = event.type.startsWith('decline-') && event.colour !== asker ? asker : null;
  }
  return view;
}

function remember({ state, receivedAt, remarks }: Snapshot): void {
  const seat = seatIn(state.game);
  keepIfFinished(state, seat?.colour ?? null);
  if (!seat) return;
  keepSnapshot({ state, receivedAt, remarks });
  setClosed(seat, hasEnded(state));
  followRematch(seat, state);
}

/** `obstacle` is the server's reason for not showing the game. */
export function useSession(game: string): { session?: Session; obstacle?: Refused } {
  const [view, setView] = useState<View | undefined>(() => readSnapshot(game));
  const latest = useRef(view);
  const held = useObserved(seats).find((seat) => seat.game === game);
  const unsent = useObserved(outbox).filter(({ change }) => gameOf(change) === game);
  const bounce = useObserved(bounced).find(({ change }) => gameOf(change) === game);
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
      if (moved && heardOn === connection.get()) dismissBounce(game);
      heardOn = connection.get();
      latest.current = advance(latest.current, told);
      remember(latest.current);
      setView(latest.current);
    });
    return () => {
      stop();
      dismissBounce(game);
      void ask({ type: 'leave' });
    };
  }, [game]);

  const onTheClock = Boolean(seat && view?.state.clocks?.running);
  useEffect(() => (onTheClock ? hold(true) : undefined), [onTheClock]);

  const obstacle = opened?.type === 'refused' ? opened : undefined;
  if (!view) return { obstacle };
  const { seq, moveCount } = view.state;
  const session: Session = {
    ...view,
    seat,
    you: seat?.colour ?? null,
    live: opened?.type === 'ok',
    unsent,
    refusal: bounce?.refusal,
    moveRefused: bounce?.change.type === 'move',
    act: (action) => seat && post({ ...action, game, token: seat.token, after: seq }, moveCount),
  };
  return { session, obstacle };
}

export const movedTooLate = ({ moveRefused, state: { result }, you }: Session) =>
  moveRefused && result?.reason === 'time' && result.winner !== you;

export const isSending = ({ unsent }: Session, ...types: Letter['change']['type'][]) =>
  unsent.some(({ change }) => types.includes(change.type));
