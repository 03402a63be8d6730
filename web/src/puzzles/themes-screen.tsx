// #/puzzles: the next puzzle, today's, the repeats, and the themes with the progress in each.
import { core } from '../core/core';
import { solvedPuzzles } from '../exercise/finished';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import type { IconSource } from '../ui/icon';
import { Page } from '../ui/page';
import { type Listed, listPuzzles } from './collection';
import { DailyEntry, RepeatEntry } from './entries';
import { Figures } from './figures';
import '../exercise/lists.css';

const ICONS: Record<string, IconSource> = {
  capture: 'liberties',
  escape: { path: 'M10 5H5v14h5M10 12h11M17 8l4 4-4 4' },
  ladder: { path: 'M4 20v-5h5v-5h5V5h6' },
  connect: { path: 'M9.5 7.5H7a4.5 4.5 0 0 0 0 9h2.5M14.5 7.5H17a4.5 4.5 0 0 1 0 9h-2.5M8 12h8' },
  live: { path: 'M12 20C1 13 2.5 5 8 5c2 0 3.3 1.2 4 2.5C12.7 6.2 14 5 16 5c5.5 0 7 8-4 15z' },
  kill: 'close',
  'dead-shape': { path: 'M4 18v-6h5V6h6v6h5v6z' },
  snapback: 'undo',
  'throw-in': { path: 'M12 4v10M8 10l4 4 4-4M5 14v6h14v-6' },
  shortage: { path: 'M3 12h6M6 8l3 4-3 4M21 12h-6M18 8l-3 4 3 4' },
  race: 'flag',
  seki: { path: 'M5 9h14M5 15h14' },
  ko: 'again',
  endgame: 'territory',
};

function solvedText(puzzles: Listed[]): string {
  const count = puzzles.filter(({ state }) => state === 'solved').length;
  return t('learn.solved', { count, total: puzzles.length });
}

export default function ThemesScreen() {
  useObserved(solvedPuzzles.store);
  const puzzles = listPuzzles();
  return (
    <Page title={t('learn.puzzles')} subtitle={solvedText(puzzles)}>
      <Figures />
      <div class="learn-list learn-next">
        <Entry
          icon="target"
          href="#/puzzles/next"
          title={t('puzzles.resume')}
          detail={t('puzzles.resume.detail')}
        />
        <DailyEntry />
        <RepeatEntry />
      </div>
      <section class="learn-list">
        <h2>{t('puzzles.themes')}</h2>
        {core.puzzleThemes().map(({ name }) => (
          <Entry
            key={name}
            icon={ICONS[name] ?? 'target'}
            href={`#/puzzles/${name}`}
            title={t(`puzzles.theme.${name}`)}
            detail={solvedText(puzzles.filter(({ theme }) => theme === name))}
          />
        ))}
      </section>
    </Page>
  );
}
