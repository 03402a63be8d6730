// #/new/<opponent> and #/new/<opponent>/capture: links that start a game at once.
import { useLayoutEffect } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { gameOptions } from '../game/options';
import { LEVELS } from '../game/record';
import { oneOf } from '../lib/guards';
import { t } from '../lib/strings';
import { MessagePage } from '../ui/page';
import { captureGoOptions, startGame } from './start';

const isLocal = oneOf([...LEVELS, 'adaptive', 'friend']);

export default function NewGame({ params: { opponent, variant } }: ScreenProps) {
  const known = isLocal(opponent) && (variant === undefined || variant === 'capture');
  useLayoutEffect(() => {
    if (known) startGame(opponent, variant ? captureGoOptions() : gameOptions(), true);
  }, [known, opponent, variant]);
  return known ? null : <MessagePage title={t('common.notFound')} />;
}
