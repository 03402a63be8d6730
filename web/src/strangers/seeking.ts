// Waiting for an opponent. It goes on while the player solves puzzles, and ends when they go elsewhere.
import { currentPath, navigate } from '../app/router';
import { errandFrom } from '../lib/errand';
import { isNumber, isString, nullable, shape } from '../lib/guards';
import { observable } from '../lib/observable';
import { playSound } from '../lib/sound';
import { stored } from '../lib/storage';
import { loadAreas, t } from '../lib/strings';
import { ask, connection, hold } from '../online/connection';
import { insist, pause } from '../online/insist';
import type { Refused } from '../online/protocol';
import { newToken, takeSeat } from '../online/seats';
import { recall, remember } from '../online/tab-memory';
import { animalName } from '../opponents/animals';
import { currentStanding } from '../rating/standing';
import { hideToast, showToast } from '../ui/toast';

/** The server forgets a seeker after five seconds of silence. */
const ASK_EVERY_MS = 1500;
const UNCONNECTED_MS = 200;
const OFFER_AFTER_MS = 30_000;
const WAITING_SCREENS = /^\/(now$|puzzle|mistake\/)/;

/** Two tabs wait as one, or they would be paired with each other. */
const shared = stored(
  'online.seeking',
  {
    version: 1,
    accepts: nullable(shape<{ token: string; at: number }>({ token: isString, at: isNumber })),
  },
  null,
);

function tokenToSeekWith(): string {
  const { token, at = 0 } = shared.get() ?? {};
  return recall('seeking') ?? (token && Date.now() < at + 3 * ASK_EVERY_MS ? token : newToken());
}

export const isComputerOffered = observable(false);
export const obstacle = observable<Refused | null>(null);

export const offeredRung = () => currentStanding().adaptive;

const isWaiting = () => WAITING_SCREENS.test(currentPath.get());
const offerText = () => t('strangers.offer', { name: animalName(offeredRung()) });

function offerComputer(): void {
  isComputerOffered.set(true);
  if (currentPath.get() !== '/now') showToast(offerText());
}

/** The game, unless the player leaves or is refused. */
async function awaitMatch(token: string): Promise<string | undefined> {
  while (isWaiting()) {
    shared.set({ token, at: Date.now() });
    const reply = await ask({ type: 'seek', token });
    obstacle.set(reply?.type === 'refused' ? reply : null);
    if (reply?.type === 'ok' && reply.game) return reply.game;
    if (reply?.type === 'refused' && !reply.retry) return undefined;
    await pause(connection.get().up ? ASK_EVERY_MS : UNCONNECTED_MS);
  }
  return undefined;
}

async function sitDown(game: string, token: string): Promise<void> {
  const reply = await insist({ type: 'summary', game, token });
  if (reply.type !== 'ok' || !reply.colour) return;
  takeSeat({ game, token, colour: reply.colour });
  if (!isWaiting()) return;
  playSound('pass');
  navigate(`/online/${game}`, { replace: true });
}

let isSeeking = false;

export async function seek(): Promise<void> {
  if (isSeeking) return;
  isSeeking = true;
  const token = tokenToSeekWith();
  const release = hold();
  const offer = setTimeout(offerComputer, OFFER_AFTER_MS);
  // At once, so that nobody is paired with an empty chair.
  const stopWatching = currentPath.subscribe(() => {
    errandFrom.set(isWaiting() ? '/now' : null);
    if (!isWaiting()) void ask({ type: 'unseek', token });
  });
  remember('seeking', token);
  errandFrom.set('/now');
  await loadAreas(['strangers']).catch(() => undefined);
  const game = await awaitMatch(token);
  stopWatching();
  clearTimeout(offer);
  if (isComputerOffered.get()) hideToast(offerText());
  isComputerOffered.set(false);
  remember('seeking', null);
  shared.set(null);
  if (errandFrom.get() === '/now') errandFrom.set(null);
  isSeeking = false;
  if (game) await sitDown(game, token);
  release();
}
