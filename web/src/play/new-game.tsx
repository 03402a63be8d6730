// #/new/<opponent>[/<variant>]: links that start a game at once.
import { useLayoutEffect } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { defaultOptions, gameOptions } from '../game/options';
import { LEVELS } from '../game/record';
import { oneOf } from '../lib/guards';
import { t } from '../lib/strings';
import { ANIMALS } from '../opponents/animals';
import { MessagePage } from '../ui/page';
import { captureGoOptions, type LocalOpponent, startGame } from './start';

const isLocal = oneOf([...LEVELS, 'adaptive', 'friend']);

export function opponentNamed(name?: string): LocalOpponent | undefined {
  const rung = 1 + (ANIMALS as readonly unknown[]).indexOf(name);
  return isLocal(name) ? name : rung || undefined;
}

/** A learner's first game ignores whatever was last chosen under "more". */
const VARIANTS = new Map([
  [undefined, gameOptions],
  ['capture', captureGoOptions],
  ['first', defaultOptions],
]);

export default function NewGame({ params: { opponent, variant } }: ScreenProps) {
  const options = VARIANTS.get(variant);
  const chosen = opponentNamed(opponent);
  const known = chosen && options;
  useLayoutEffect(() => {
    if (known) startGame(chosen, options(), true);
  }, [opponent, variant]);
  return known ? null : <MessagePage title={t('common.notFound')} />;
}
