// One theme's puzzles by grade, each as a small board.
import { useMemo } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { Diagram } from '../board/board';
import { t } from '../lib/strings';
import { Pressable } from '../ui/button';
import { Icon } from '../ui/icon';
import { MessagePage, Page } from '../ui/page';
import { grouped, type Listed, puzzleLink, solvedText, usePuzzles } from './collection';
import { NextPuzzle } from './next-puzzle';
import { openPuzzle } from './puzzle';
import './puzzles.css';

function Tile({ puzzle, number }: { puzzle: Listed; number: number }) {
  const { size, stones } = useMemo(() => openPuzzle(puzzle.id).start, [puzzle.id]);
  return (
    <Pressable
      class={puzzle.solved ? 'puzzle-tile puzzle-solved' : 'puzzle-tile'}
      href={puzzleLink(puzzle)}
      label={t(puzzle.solved ? 'puzzles.number.solved' : 'puzzles.number', { number })}
    >
      <Diagram size={size} stones={stones} />
      <span class="puzzle-number">
        {puzzle.solved && <Icon icon="check" />} {number}
      </span>
    </Pressable>
  );
}

export default function ThemeScreen({ params: { theme } }: ScreenProps) {
  const puzzles = usePuzzles().filter((puzzle) => puzzle.theme === theme);
  if (puzzles.length === 0) return <MessagePage title={t('common.notFound')} />;
  return (
    <Page title={t(`puzzles.theme.${theme}`)} subtitle={solvedText(puzzles)} back="#/puzzles">
      <NextPuzzle among={puzzles} />
      {grouped(puzzles, 'grade').map(([grade, ofGrade]) => (
        <section key={grade} class="learn-list puzzle-tiles">
          <h2>{t(`puzzles.grade.${grade}`)}</h2>
          {ofGrade.map((puzzle, index) => (
            <Tile key={puzzle.id} puzzle={puzzle} number={index + 1} />
          ))}
        </section>
      ))}
    </Page>
  );
}
