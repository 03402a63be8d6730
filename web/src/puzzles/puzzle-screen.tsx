// A puzzle being solved.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { core } from '../core/core';
import { ExerciseScreen } from '../exercise/exercise-screen';
import { solvedPuzzles } from '../exercise/finished';
import { type Exercise, useExercise } from '../exercise/use-exercise';
import { t } from '../lib/strings';
import { PENDING, useFetched } from '../lib/use-fetched';
import { StudyButton } from '../study/button';
import { MessagePage } from '../ui/page';
import { addAttempt, secondsNow } from './attempts';
import { fetchPuzzle, pathInRun } from './collection';
import { Figures } from './figures';
import { puzzleButtons, useFirstOutcome } from './outcome';
import { marksOfPuzzle, openPuzzle, type Puzzle, type PuzzleAttempt } from './puzzle';
import { drillStanding } from './standing';

function remarkOf({ last, revealed }: Exercise<PuzzleAttempt>, { task, motif }: Puzzle) {
  if (!last || last.result === 'refused') return undefined;
  if (last.result === 'going') return t('puzzles.going');
  if (last.result === 'solved')
    return `${t(revealed ? 'puzzles.revealed' : 'puzzles.solved')} ${t(`puzzles.motif.${motif}`)}`;
  if (last.life === 'ko' || last.life === 'seki') return t(`puzzles.only.${last.life}`);
  return t(`puzzles.${task}.wrong`, { count: last.pointsLost ?? 0 });
}

/** The theme would give the answer away, so it is named only if the learner chose it. */
function titleOf(run: string): string {
  if (run === 'daily' || run === 'repeat') return t(`puzzles-home.${run}`);
  const isTheme = core.puzzleThemes().some(({ name }) => name === run);
  return t(isTheme ? `puzzles.theme.${run}` : 'puzzles.title');
}

function Solving({ id, text, run }: { id: string; text: string; run: string }) {
  const puzzle = useMemo(() => openPuzzle(text), [text]);
  const exercise = useExercise(puzzle);
  const [change, setChange] = useState(0);
  useFirstOutcome(exercise, (solved) => {
    const daily = run === 'daily' ? ([1] as const) : ([] as const);
    addAttempt([id, secondsNow(), solved ? 1 : 0, puzzle.rating, ...daily]);
    setChange(drillStanding().change);
  });
  const earned = exercise.last?.result === 'solved' && !exercise.revealed;
  useEffect(() => {
    if (earned) solvedPuzzles.add(id);
  }, [earned, id]);

  const next = () => pathInRun(run === 'daily' ? 'next' : run, id) ?? '/puzzles';
  return (
    <ExerciseScreen
      title={titleOf(run)}
      subtitle={t('puzzles.rated', { rating: puzzle.rating })}
      back="#/puzzles"
      tools={<StudyButton opening={() => ({ game: exercise.game })} />}
      exercise={exercise}
      name={id}
      scene={{ marks: marksOfPuzzle(puzzle, exercise) }}
      progress={<Figures change={change} />}
      instruction={t(`puzzles.${puzzle.task}`)}
      remark={remarkOf(exercise, puzzle)}
      help="answer"
      needsEngine
      {...puzzleButtons(exercise, next)}
    />
  );
}

export default function PuzzleScreen({ params: { id = '', run = 'next' } }: ScreenProps) {
  const text = useFetched(() => fetchPuzzle(id), [id]);
  if (text === PENDING) return null;
  return text ? (
    <Solving id={id} text={text} run={run} />
  ) : (
    <MessagePage title={t('common.notFound')} />
  );
}
