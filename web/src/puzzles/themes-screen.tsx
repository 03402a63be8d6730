// The puzzles' themes, with the progress in each.
import { Meter } from '../exercise/meter';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import type { IconSource } from '../ui/icon';
import { Page } from '../ui/page';
import { grouped, solvedText, usePuzzles } from './collection';
import { NextPuzzle } from './next-puzzle';

const ICONS: Record<string, IconSource> = {
  capture: 'liberties',
  escape: { path: 'M10 5H5v14h5M10 12h11M17 8l4 4-4 4' },
  connect: { path: 'M9.5 7.5H7a4.5 4.5 0 0 0 0 9h2.5M14.5 7.5H17a4.5 4.5 0 0 1 0 9h-2.5M8 12h8' },
  live: { path: 'M12 20C1 13 2.5 5 8 5c2 0 3.3 1.2 4 2.5C12.7 6.2 14 5 16 5c5.5 0 7 8-4 15z' },
  kill: 'close',
  endgame: 'territory',
};

export default function ThemesScreen() {
  const puzzles = usePuzzles();
  return (
    <Page title={t('learn.puzzles')} subtitle={solvedText(puzzles)}>
      <NextPuzzle among={puzzles} />
      <section class="learn-list">
        <h2>{t('puzzles.themes')}</h2>
        {grouped(puzzles, 'theme').map(([theme, ofTheme]) => (
          <Entry
            key={theme}
            icon={ICONS[theme] ?? 'target'}
            href={`#/puzzles/${theme}`}
            title={t(`puzzles.theme.${theme}`)}
            detail={
              <>
                {solvedText(ofTheme)} <Meter done={ofTheme.map(({ solved }) => solved)} />
              </>
            }
          />
        ))}
      </section>
    </Page>
  );
}
