// #/studies: the studies that were changed here, the latest first.
import { useState } from 'preact/hooks';
import { Diagram } from '../board/board';
import type { Scene } from '../board/scene';
import { core } from '../core/core';
import { formatDate, t } from '../lib/strings';
import { BIN } from '../records/icons';
import { LongList } from '../records/long-list';
import type { GameInfo } from '../records/sgf';
import { useFollowed } from '../records/use-library';
import { recordedTitle } from '../records/words';
import { boardAt } from '../review/scene';
import { Button, IconButton } from '../ui/button';
import { ConfirmDialog } from '../ui/dialog';
import { Entry } from '../ui/entry';
import { Page } from '../ui/page';
import { type SavedStudy, studies } from './saved';
import '../records/records.css';

const CARD_VERSION = 1;

interface Card {
  updated: number;
  info?: GameInfo;
  scene?: Scene;
}

/** One whose text holds no game is still listed, so that it can be deleted. */
function cardOf({ updated, sgf, place }: SavedStudy): Card {
  try {
    using handle = core.studyOpen(new TextEncoder().encode(sgf), place);
    const { node, info } = core.studyView(handle);
    return { updated, info, scene: boardAt(node) };
  } catch {
    return { updated };
  }
}

async function listCards(): Promise<[string, Card][]> {
  const cards = await studies.summaries(CARD_VERSION, cardOf);
  return [...cards].sort(([, a], [, b]) => b.updated - a.updated);
}

function Row({ id, card: { updated, info, scene } }: { id: string; card: Card }) {
  const [asking, setAsking] = useState(false);
  const untitled = t('study-home.title');
  const title = info ? info.name || recordedTitle(info, untitled) : untitled;
  return (
    <li class="records-row">
      <Entry
        href={`#/study/${id}`}
        picture={scene && <Diagram {...scene} />}
        title={title}
        detail={formatDate(updated)}
      />
      <IconButton
        icon={BIN}
        label={`${t('records.delete')}: ${title}`}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <ConfirmDialog
          title={t('study.remove')}
          text={t('records.delete.text', { title })}
          action={t('records.delete')}
          danger
          onConfirm={() => studies.remove(id)}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export default function ListScreen() {
  const [cards] = useFollowed(listCards, [studies]);
  return (
    <Page title={t('study.saved')}>
      <Button icon="plus" href="#/study">
        {t('study.new')}
      </Button>
      {cards?.length === 0 && <p class="records-none">{t('study.none')}</p>}
      {cards && (
        <LongList items={cards} row={([id, card]) => <Row key={id} id={id} card={card} />} />
      )}
    </Page>
  );
}
