// A list that may hold thousands, shown a page at a time.
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import './records.css';

const FIRST_PAGE = 20;
const LONGEST_PAGE = 100;

interface LongListProps<T> {
  items: readonly T[];
  /** Gives a keyed `li`. */
  row: (item: T, index: number) => ComponentChild;
}

export function LongList<T>({ items, row }: LongListProps<T>) {
  const [shown, setShown] = useState(FIRST_PAGE);
  return (
    <>
      <ul class="records-list">{items.slice(0, shown).map(row)}</ul>
      {items.length > shown && (
        <Button kind="quiet" onClick={() => setShown(shown + Math.min(shown, LONGEST_PAGE))}>
          {t('records.showMore', { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}
