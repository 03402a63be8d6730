// What a puzzle from the collection and one from the player's own game have in common.
import { useEffect, useRef } from 'preact/hooks';
import { navigate } from '../app/router';
import type { Exercise } from '../exercise/use-exercise';
import { t } from '../lib/strings';
import { Button } from '../ui/button';

/** Reports the first outcome alone: a wrong move, or asking for the answer, is a failure. */
export function useFirstOutcome(
  { last, revealed }: Exercise,
  report: (solved: boolean) => void,
): void {
  const isReported = useRef(false);
  useEffect(() => {
    if (isReported.current || (last?.result !== 'wrong' && last?.result !== 'solved')) return;
    isReported.current = true;
    report(last.result === 'solved' && !revealed);
  }, [last, revealed]);
}

/** `next` gives a path. Puzzles replace one another in the history, so Back leaves them all. */
export function puzzleButtons(exercise: Exercise, next: () => string) {
  const goOn = () => navigate(next(), { replace: true });
  const earned = !exercise.revealed;
  return {
    actions: <Button onClick={goOn}>{t('puzzles.skip')}</Button>,
    onward: (
      <>
        <Button kind={earned ? 'plain' : 'primary'} icon="again" onClick={exercise.restart}>
          {t('puzzles.again')}
        </Button>
        <Button kind={earned ? 'primary' : 'plain'} onClick={goOn}>
          {t('puzzles.resume')}
        </Button>
      </>
    ),
  };
}
