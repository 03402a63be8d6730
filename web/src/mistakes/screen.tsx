// #/mistakes: what the player most often gets wrong, and their own moves to improve on.
import { useMemo } from 'preact/hooks';
import { Diagram } from '../board/board';
import type { Habit } from '../core/boundary/mistakes';
import { core } from '../core/core';
import { obeysRules, positionOf } from '../core/rules';
import { Notice } from '../game/notice';
import { isPlayableGame, useGames } from '../game/record';
import { formatDate, t } from '../lib/strings';
import { Button, ButtonRow } from '../ui/button';
import { Entry } from '../ui/entry';
import { Page } from '../ui/page';
import { isMended, madeAt, notebook, type OwnPuzzle } from './notebook';
import { useSearch } from './use-search';
import '../exercise/lists.css';
import './mistakes.css';

/** Games that ended unread are caught up on, but only the latest. */
const MOST_CAUGHT_UP = 5;

function HabitCard({ habit: { name, lesson, theme, games } }: { habit: Habit }) {
  return (
    <div class="card stack habit">
      <h3>{t(`mistakes.weakness.${name}`)}</h3>
      <small>{t('mistakes.seenIn', { count: games })}</small>
      <ButtonRow>
        <Button icon="bulb" href={`#/lesson/${lesson}`}>
          {t(`learn.${lesson}`)}
        </Button>
        {theme && (
          <Button icon="target" href={`#/puzzles/${theme}`}>
            {t('learn.puzzles')}
          </Button>
        )}
      </ButtonRow>
    </div>
  );
}

function SlipEntry({ puzzle }: { puzzle: OwnPuzzle }) {
  const { id, game, slip } = puzzle;
  const position = useMemo(() => obeysRules(game) && positionOf(game), [id]);
  if (!position) return null;
  const state = t(isMended(puzzle) ? 'mistakes.mended' : 'mistakes.cost', {
    count: Math.round(slip.loss),
  });
  return (
    <Entry
      href={`#/mistake/${id}`}
      picture={<Diagram size={position.size} stones={position.stones} />}
      title={t('mistakes.move', { number: slip.number })}
      detail={`${formatDate(1000 * madeAt(puzzle))} · ${state}`}
    />
  );
}

export default function MistakesScreen() {
  const [played] = useGames();
  const latest = useMemo(
    () =>
      played
        .filter(({ outcome }) => outcome)
        .slice(0, MOST_CAUGHT_UP)
        .filter(isPlayableGame),
    [played],
  );
  const share = useSearch(latest);
  const { games, slips } = notebook.get();
  const habits = core.habitsWorst(games);
  return (
    <Page title={t('mistakes-home.title')}>
      {share !== undefined && (
        <Notice text={t('mistakes.searching')} waitsForEngine>
          <progress aria-label={t('mistakes.searching')} value={share} />
        </Notice>
      )}
      <section class="learn-list">
        <h2>{t('mistakes.habits')}</h2>
        {habits.map((habit) => (
          <HabitCard key={habit.name} habit={habit} />
        ))}
        {habits.length === 0 && <p>{t('mistakes.habits.none')}</p>}
      </section>
      {slips.length > 0 && (
        <section class="learn-list">
          <h2>{t('mistakes.slips')}</h2>
          {slips.map((puzzle) => (
            <SlipEntry key={puzzle.id} puzzle={puzzle} />
          ))}
        </section>
      )}
    </Page>
  );
}
