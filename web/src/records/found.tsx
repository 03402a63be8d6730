// The games that a search has found, and what can be done to them all.
import { useMemo, useState } from 'preact/hooks';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/dialog';
import { nameOf } from './analyses';
import { BatchCard } from './batch-card';
import { deleteItems, gamesAmong, type Item } from './catalogue';
import { BIN } from './icons';
import { LongList } from './long-list';
import { enqueue, LONGEST_QUEUE, queue } from './queue';
import { ItemRow } from './rows';
import { useVerdicts } from './use-library';

function DeleteAll({ items }: { items: Item[] }) {
  const [asking, setAsking] = useState(false);
  const count = items.length;

  async function remove(): Promise<void> {
    await deleteItems(items);
    announce(t('records.deleted'));
    document.querySelector('h1')?.focus({ preventScroll: true });
  }

  return (
    <>
      <Button kind="quiet" icon={BIN} onClick={() => setAsking(true)}>
        {t('library.deleteFound', { count })}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('library.deleteFound.title')}
          text={t('library.deleteFound.text', { count })}
          action={t('records.delete')}
          danger
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

interface FoundProps {
  items: Item[];
  /** Given if they are a search's, and not everything. */
  onClear?: () => void;
}

export function Found({ items, onClear }: FoundProps) {
  const verdicts = useVerdicts();
  const { left } = useObserved(queue);
  const games = useMemo(() => gamesAmong(items), [items]);
  const verdictOf = (item: Item) => {
    const verdict = verdicts?.get(nameOf(item));
    return verdict?.stamp === item.stamp ? verdict : undefined;
  };
  const unreviewed = useMemo(() => {
    const waiting = new Set(left.map(nameOf));
    const isDue = (game: Item) => game.canReview && !verdictOf(game) && !waiting.has(nameOf(game));
    return verdicts ? games.filter(isDue).slice(0, LONGEST_QUEUE - left.length) : [];
  }, [games, verdicts, left]);
  // A game of a collection is deleted only with its file.
  const deletable = onClear ? items.filter(({ part }) => part === 'whole') : [];

  function review(): void {
    enqueue(unreviewed);
    announce(t('library.batch.text'));
  }

  return (
    <>
      <div class="records-count">
        <h2 aria-live="polite">{t('records.games', { count: games.length })}</h2>
        {onClear && (
          <Button kind="chip" icon="close" onClick={onClear}>
            {t('library.clear')}
          </Button>
        )}
        {unreviewed.length > 0 && (
          <Button kind="chip" icon="chart" onClick={review}>
            {t('library.review', { count: unreviewed.length })}
          </Button>
        )}
      </div>
      <BatchCard />
      {items.length === 0 && <p class="records-none">{t('library.nothingFound')}</p>}
      <LongList
        items={items}
        row={(item) => <ItemRow key={nameOf(item)} item={item} verdict={verdictOf(item)} />}
      />
      {deletable.length > 1 && <DeleteAll items={deletable} />}
    </>
  );
}
