// A player's clock. It only shows the server's reading running down; the server calls time.
import { useEffect, useReducer } from 'preact/hooks';
import type { Colour } from '../core/types';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import type { Timing } from './protocol';
import type { Session } from './session';
import { clockFace } from './words';

const LOW_SECONDS = 10;

type Timed = Pick<Session, 'state' | 'receivedAt' | 'you'>;

/** Under byo-yomi the server's number includes every period that is left. */
function reading(timing: Timing, total: number): { seconds: number; periods?: number } {
  if (timing.type === 'fischer') return { seconds: total };
  const main = total - timing.period * timing.periods;
  if (main > 0) return { seconds: main };
  const periods = Math.ceil(total / timing.period);
  return { seconds: total - Math.max(0, periods - 1) * timing.period, periods };
}

/** What is left now of the milliseconds that the session's state gave. */
function useCountdown({ receivedAt }: Timed, given: number, running: boolean): number {
  const spent = running ? Math.max(0, Date.now() - receivedAt) : 0;
  const left = Math.max(0, given - spent);
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (!running || left === 0) return undefined;
    const timer = setTimeout(tick, left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return left;
}

/** The time that a player has for a first move, or to answer a marking that the other has accepted. */
export function AnswerClock({ session, colour }: { session: Session; colour: Colour }) {
  const { answerWithin, beginWithin, marking, turn } = session.state;
  const given = answerWithin ?? beginWithin;
  const running =
    typeof given === 'number' && (turn ? turn === colour : !marking?.accepted.includes(colour));
  const left = useCountdown(session, given ?? 0, running);
  return running ? (
    <span class="online-clock" role="timer" data-running>
      {clockFace(Math.ceil(left / 1000))}
    </span>
  ) : null;
}

export function Clock({ session, colour }: { session: Timed; colour: Colour }) {
  const { clocks, settings } = session.state;
  const running = clocks?.running === colour;
  const left = useCountdown(session, clocks?.[colour] ?? 0, running);
  const shown = settings.clock && reading(settings.clock, Math.ceil(left / 1000));
  const inMainTime = settings.clock?.type === 'byoyomi' && shown?.periods === undefined;
  const low = running && !inMainTime && (shown?.seconds ?? 0) <= LOW_SECONDS;

  useEffect(() => {
    if (low && colour === session.you)
      announce(t('online.clock.low', { count: shown?.seconds ?? 0 }));
  }, [low]);

  if (!shown) return null;
  return (
    <span class="online-clock" role="timer" data-running={running} data-low={low}>
      {clockFace(shown.seconds)}
      {shown.periods !== undefined && (
        <small>
          <span class="visually-hidden">{t('online.clock.periods')}</span> ×{shown.periods}
        </small>
      )}
    </span>
  );
}
