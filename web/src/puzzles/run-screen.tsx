// #/puzzles/RUN: leads on to the next puzzle of a theme, of the day, or among the repeats.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { navigate } from '../app/router';
import { t } from '../lib/strings';
import { MessagePage } from '../ui/page';
import { pathInRun } from './collection';

export default function RunScreen({ params: { run = '' } }: ScreenProps) {
  const path = useMemo(() => pathInRun(run) ?? (run === 'repeat' && '/puzzles'), [run]);
  useLayoutEffect(() => {
    if (path) navigate(path, { replace: true });
  }, [path]);
  return path ? null : <MessagePage title={t('common.notFound')} />;
}
