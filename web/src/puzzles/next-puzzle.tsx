// The way to the easiest puzzle that is still unsolved.
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { type Listed, puzzleLink } from './collection';
import '../exercise/lists.css';

export function NextPuzzle({ among }: { among: Listed[] }) {
  const next = among.find(({ solved }) => !solved);
  if (!next) return null;
  const detail = `${t(`puzzles.theme.${next.theme}`)} · ${t(`puzzles.grade.${next.grade}`)}`;
  return (
    <div class="learn-next">
      <Entry icon="target" href={puzzleLink(next)} title={t('puzzles.resume')} detail={detail} />
    </div>
  );
}
