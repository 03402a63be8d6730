// My games: the library.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isArchiveShut } from '../lib/archive';
import { observable, useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { Button, ButtonRow } from '../ui/button';
import { Page } from '../ui/page';
import { BackupCard } from './backup-card';
import type { Item } from './catalogue';
import { FileButton } from './file-button';
import { Found } from './found';
import { FOLDER, PASTE } from './icons';
import { LongList } from './long-list';
import { bytesToOpen, importing, lastOpened, openFiles } from './open';
import { OpenAsDialog, type RecordFile } from './open-as';
import { PasteDialog } from './paste-dialog';
import { EVERYTHING, isSearch, search, sizesAmong } from './search';
import { SearchForm } from './search-form';
import { tidy } from './upkeep';
import { useItems } from './use-library';
import { useOpening } from './use-opening';
import './records.css';

/** A list shorter than this needs no search. */
const SEARCHED_FROM = 4;

/** It outlasts the screen, so that the way back from a game leads to the same list. */
const lastQuery = observable(EVERYTHING);
lastOpened.subscribe(() => lastQuery.set(EVERYTHING));

function OpenButtons() {
  const [pasting, setPasting] = useState(false);
  const [file, setFile] = useState<RecordFile>();

  async function openAs([chosen]: File[]): Promise<void> {
    const bytes = chosen && (await bytesToOpen(chosen));
    if (bytes) setFile({ name: chosen.name, bytes });
  }

  return (
    <div class="records-open">
      <ButtonRow>
        <FileButton icon={FOLDER} multiple onFiles={openFiles}>
          {t('records.open')}
        </FileButton>
        <Button icon={PASTE} onClick={() => setPasting(true)}>
          {t('records.paste')}
        </Button>
      </ButtonRow>
      <FileButton kind="quiet" onFiles={openAs}>
        {t('records.openAs')}
      </FileButton>
      <small>{t('records.open.hint')}</small>
      {file && <OpenAsDialog file={file} onClose={() => setFile(undefined)} />}
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </div>
  );
}

function ImportCard() {
  const state = useObserved(importing);
  if (!state) return null;
  const close = () => importing.set(null);
  if ('share' in state)
    return (
      <section class="card records-progress">
        <strong>{t('library.importing')}</strong>
        <progress aria-label={t('library.importing')} value={state.share} />
      </section>
    );
  return (
    <section class="card records-progress">
      <strong>{state.kept.join(' ')}</strong>
      <Button kind="chip" onClick={close}>
        {t('common.close')}
      </Button>
      {state.lost.length > 0 && (
        <LongList
          items={state.lost}
          row={(text, index) => (
            <li key={index} class="records-failure">
              {text}
            </li>
          )}
        />
      )}
    </section>
  );
}

function Library({ items }: { items: Item[] }) {
  const query = useObserved(lastQuery);
  const found = useMemo(() => search(items, query), [items, query]);
  const sizes = useMemo(() => sizesAmong(items), [items]);
  if (items.length === 0) return <p class="records-none">{t('records.none')}</p>;
  const isSearched = isSearch(query);
  const hasMany = items.length >= SEARCHED_FROM || items.some(({ part }) => part === 'collection');
  return (
    <section class="stack">
      {(hasMany || isSearched) && (
        <SearchForm query={query} sizes={sizes} onChange={lastQuery.set} />
      )}
      <Found items={found} onClear={isSearched ? () => lastQuery.set(EVERYTHING) : undefined} />
    </section>
  );
}

export default function MyGames() {
  const items = useItems();
  const isShut = useObserved(isArchiveShut);
  useOpening();
  useEffect(() => {
    if (items) void tidy();
  }, [items === undefined]);
  return (
    <Page title={t('games.title')}>
      <OpenButtons />
      <ImportCard />
      {isShut && <p class="records-failure">{t('library.shut')}</p>}
      {items ? <Library items={items} /> : <progress aria-label={t('common.loading')} />}
      {items && <BackupCard />}
    </Page>
  );
}
