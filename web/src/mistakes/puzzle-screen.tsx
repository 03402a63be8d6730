// #/mistake/ID: one of the player's own costly moves, set again.
import { useMemo } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { pointName } from '../board/geometry';
import type { Mark } from '../board/scene';
import { type Reason, reasonMarks, reasonText } from '../coach/advice';
import { jobResult } from '../core/engine';
import { obeysRules, positionOf, refusalOf } from '../core/rules';
import { PASS } from '../core/types';
import { ExerciseScreen } from '../exercise/exercise-screen';
import { type Attempt, type Exercise, type Task, useExercise } from '../exercise/use-exercise';
import { formatDate, t } from '../lib/strings';
import { secondsNow } from '../puzzles/attempts';
import { pathInRun } from '../puzzles/collection';
import { Figures } from '../puzzles/figures';
import { puzzleButtons, useFirstOutcome } from '../puzzles/outcome';
import { StudyButton } from '../study/button';
import { MessagePage } from '../ui/page';
import type { judge } from './jobs';
import { isMended, madeAt, note, notebook, type OwnPuzzle } from './notebook';

type OwnAttempt = Attempt & { reason?: Reason };

function taskOf({ game, slip }: OwnPuzzle): Task<OwnAttempt> {
  return {
    manner: 'play',
    game,
    startsPlayed: true,
    async judge(_, move) {
      if (refusalOf(game, move)) return { result: 'refused', line: [] };
      const { solved, reason, reply } = await jobResult<typeof judge>('mistakes.judge', {
        game,
        slip,
        move,
      });
      return { result: solved ? 'solved' : 'wrong', line: [move, ...reply], reason };
    },
    hint: () => slip.better,
  };
}

function instructionOf({ game, slip }: OwnPuzzle): string {
  const { toMove, size } = positionOf(game);
  const facts = { count: Math.round(slip.loss), point: pointName(slip.played, size) };
  return `${t(`mistakes.you.${toMove}`)} ${t(slip.played === PASS ? 'mistakes.passed' : 'mistakes.played', facts)}`;
}

function remarkOf({ last, revealed }: Exercise<OwnAttempt>): string | undefined {
  if (!last?.reason) return undefined;
  const why = reasonText(last.reason);
  if (last.result === 'wrong') return why;
  return `${t(revealed ? 'puzzles.revealed' : 'mistakes.better')} ${why}`;
}

function marksOf({ slip }: OwnPuzzle, { stage, last, playing }: Exercise<OwnAttempt>): Mark[] {
  if (stage === 'solved' && last?.reason) return reasonMarks(last.reason, 'good');
  if (stage !== 'open' || playing || slip.played === PASS) return [];
  return [{ point: slip.played, kind: 'cross', tone: 'bad', description: t('mistakes.point') }];
}

function nextPath({ id }: OwnPuzzle, run?: string): string {
  if (run === 'repeat') return pathInRun(run, id) ?? '/puzzles';
  const { slips } = notebook.get();
  const later = slips.slice(slips.findIndex((other) => other.id === id) + 1);
  const next = later.find((other) => !isMended(other));
  return next ? `/mistake/${next.id}` : '/mistakes';
}

function Mending({ puzzle, run }: { puzzle: OwnPuzzle; run?: string }) {
  const { id, slip } = puzzle;
  const exercise = useExercise(useMemo(() => taskOf(puzzle), [id]));
  useFirstOutcome(exercise, (solved) =>
    note({
      slips: [{ ...puzzle, tries: [...puzzle.tries, [id, secondsNow(), solved ? 1 : 0, 0]] }],
    }),
  );
  return (
    <ExerciseScreen
      title={t('mistakes.title')}
      subtitle={`${t('mistakes.move', { number: slip.number })} · ${formatDate(1000 * madeAt(puzzle))}`}
      back={run ? '#/puzzles' : '#/mistakes'}
      tools={<StudyButton opening={() => ({ game: exercise.game })} />}
      exercise={exercise}
      name={id}
      scene={{ marks: marksOf(puzzle, exercise) }}
      progress={<Figures />}
      instruction={instructionOf(puzzle)}
      remark={remarkOf(exercise)}
      help="answer"
      needsEngine
      {...puzzleButtons(exercise, () => nextPath(puzzle, run))}
    />
  );
}

export default function PuzzleScreen({ params: { id, run } }: ScreenProps) {
  const puzzle = useMemo(() => notebook.get().slips.find((one) => one.id === id), [id]);
  const isSound =
    puzzle && obeysRules({ ...puzzle.game, moves: [...puzzle.game.moves, puzzle.slip.better] });
  return isSound ? (
    <Mending puzzle={puzzle} run={run} />
  ) : (
    <MessagePage title={t('common.notFound')} />
  );
}
