// A puzzle being solved.
import { useEffect, useMemo } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { ExerciseScreen } from '../exercise/exercise-screen';
import { solvedPuzzles } from '../exercise/finished';
import { Meter } from '../exercise/meter';
import { type Exercise, useExercise } from '../exercise/use-exercise';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { MessagePage } from '../ui/page';
import { type Listed, puzzleLink, usePuzzles } from './collection';
import { marksOfPuzzle, openPuzzle, type PuzzleAttempt } from './puzzle';

function remarkOf({ last, revealed }: Exercise<PuzzleAttempt>, task: string): string | undefined {
  if (!last || last.result === 'refused') return undefined;
  if (revealed) return t('puzzles.revealed');
  if (last.result === 'going') return t('puzzles.going');
  return t(`puzzles.${task}.${last.result}`, { count: last.pointsLost });
}

/** The theme's next unsolved puzzle, going round to those that were skipped. */
function following(puzzle: Listed, ofTheme: Listed[]): Listed | undefined {
  const index = ofTheme.indexOf(puzzle);
  const others = [...ofTheme.slice(index + 1), ...ofTheme.slice(0, index)];
  return others.find(({ solved }) => !solved);
}

function Solving({ listed, ofTheme }: { listed: Listed; ofTheme: Listed[] }) {
  const { id, task, theme, grade } = listed;
  const puzzle = useMemo(() => openPuzzle(id), [id]);
  const exercise = useExercise(puzzle);
  const earned = exercise.last?.result === 'solved' && !exercise.revealed;
  useEffect(() => {
    if (earned) solvedPuzzles.add(id);
  }, [earned, id]);

  const peers = ofTheme.filter((other) => other.grade === grade);
  const index = peers.indexOf(listed);
  const place = { grade: t(`puzzles.grade.${grade}`), number: index + 1, total: peers.length };
  const next = following(listed, ofTheme);
  const nextLink = next ? puzzleLink(next) : '#/puzzles';
  return (
    <ExerciseScreen
      title={t(`puzzles.theme.${theme}`)}
      subtitle={t('puzzles.place', place)}
      back={`#/puzzles/${theme}`}
      exercise={exercise}
      name={id}
      scene={{ marks: marksOfPuzzle(puzzle, exercise) }}
      progress={<Meter done={peers.map(({ solved }) => solved)} current={index} />}
      instruction={t(`puzzles.${task}`)}
      remark={remarkOf(exercise, task)}
      help="answer"
      actions={<Button href={nextLink}>{t('puzzles.skip')}</Button>}
      onward={
        <>
          <Button kind={earned ? 'plain' : 'primary'} icon="again" onClick={exercise.restart}>
            {t('puzzles.again')}
          </Button>
          <Button kind={earned ? 'primary' : 'plain'} href={nextLink}>
            {t(next ? 'puzzles.resume' : 'puzzles.toList')}
          </Button>
        </>
      }
    />
  );
}

export default function PuzzleScreen({ params }: ScreenProps) {
  const puzzles = usePuzzles();
  const listed = puzzles.find(({ id }) => id === params.id);
  if (!listed) return <MessagePage title={t('common.notFound')} />;
  return (
    <Solving listed={listed} ofTheme={puzzles.filter(({ theme }) => theme === listed.theme)} />
  );
}
