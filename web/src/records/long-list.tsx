// A list that may hold thousands, shown a page at a time.
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import './records.css';

const PAGE = 20;

interface LongListProps<T> {
  items: readonly T[];
  /** Gives a keyed `li`. */
  row: (item: T, index: number) => ComponentChild;
}

export function LongList<T>({ items, row }: LongListProps<T>) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul class="records-list">{items.slice(0, shown).map(row)}</ul>
      {items.length > shown && (
        <Button kind="quiet" onClick={() => setShown(2 * shown)}>
          {t('records.showMore', { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}
