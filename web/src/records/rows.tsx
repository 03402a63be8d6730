// A line of My games, for a game or a record, with the dialog of what can be done to it.
import type { ComponentChildren, ComponentProps } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Diagram } from '../board/board';
import { positionOf } from '../core/rules';
import { deleteGame, type GameRecord, readGame } from '../game/record';
import { deleteVariations } from '../game/variations';
import { opponentName, outcomeText, playerName } from '../game/words';
import { formatDate, t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Button, IconButton } from '../ui/button';
import { ConfirmDialog, Dialog } from '../ui/dialog';
import { Entry } from '../ui/entry';
import { downloadSgf, savedGameFileName, savedGameText } from './files';
import { BIN, DOWNLOAD, FILE, LINK, MORE } from './icons';
import { deleteRecord, isKept, type OpenedRecord } from './opened';
import { inspectRecord, lineLink, nodeAt, openRecord, recordText } from './sgf';
import { ShareDialog } from './share';
import { recordedDetail, recordedTitle } from './words';

interface RowProps {
  entry: ComponentProps<typeof Entry>;
  fileName: string;
  text: () => string;
  canShare: boolean;
  onDelete: () => void;
  /** More buttons for the dialog. */
  children?: ComponentChildren;
}

/** The core writes UTF-8 and says so in the file, whatever charset the text once had. */
function rewritten(text: string): string {
  openRecord(text);
  return recordText();
}

function linkOf(text: string): string {
  const [root = 0] = openRecord(text).games;
  return lineLink(nodeAt(root).lineEnd);
}

function Row({ entry, fileName, text, canShare, onDelete, children }: RowProps) {
  const [dialog, setDialog] = useState<'actions' | 'share' | 'delete' | null>(null);
  const close = () => setDialog(null);
  const { title } = entry;

  function remove(): void {
    onDelete();
    announce(t('records.deleted'));
    document.querySelector('h1')?.focus({ preventScroll: true });
  }

  return (
    <li class="records-row">
      <Entry {...entry} />
      <IconButton
        icon={MORE}
        label={t('records.actions', { title })}
        onClick={() => setDialog('actions')}
      />
      {dialog === 'actions' && (
        <Dialog title={title} onClose={close}>
          <div class="stack">
            {children}
            <Button icon={DOWNLOAD} onClick={() => downloadSgf(fileName, rewritten(text()))}>
              {t('records.download')}
            </Button>
            {canShare && (
              <Button icon={LINK} onClick={() => setDialog('share')}>
                {t('records.share')}
              </Button>
            )}
            <Button icon={BIN} onClick={() => setDialog('delete')}>
              {t('records.delete')}
            </Button>
          </div>
        </Dialog>
      )}
      {dialog === 'share' && <ShareDialog link={linkOf(text())} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('records.delete.title')}
          text={t('records.delete.text', { title })}
          action={t('records.delete')}
          danger
          onConfirm={() => setTimeout(remove)}
          onClose={close}
        />
      )}
    </li>
  );
}

function titleOf(game: GameRecord): string {
  if (game.names?.black || game.names?.white)
    return `${playerName(game, 'black')} – ${playerName(game, 'white')}`;
  return game.rules.firstCapture
    ? `${t('game.captureGo')} · ${opponentName(game)}`
    : opponentName(game);
}

interface ItemProps<T> {
  item: T;
  onChange: () => void;
}

export function GameRow({ item: { id, updated }, onChange }: ItemProps<GameRecord>) {
  const game = useMemo(() => readGame(id), [id, updated]);
  const position = useMemo(() => game && positionOf(game), [game]);
  if (!game || !position) return null;
  const { size, stones, outcome } = position;
  const goesOn = !outcome && game.opponent !== 'online';
  const state = outcome ? outcomeText(outcome, game.you) : t('records.unfinished');
  const review = `#/review/${id}`;
  return (
    <Row
      entry={{
        href: goesOn ? `#/play/${id}` : review,
        picture: <Diagram size={size} stones={stones} />,
        title: titleOf(game),
        detail: (
          <>
            {state} <br /> {`${size}×${size} · ${formatDate(updated)}`}
          </>
        ),
      }}
      fileName={savedGameFileName(game)}
      text={() => savedGameText(game)}
      canShare
      onDelete={() => {
        deleteGame(id);
        void deleteVariations(`game.${id}`);
        onChange();
      }}
    >
      <Button icon="chart" href={review}>
        {t('games.review')}
      </Button>
    </Row>
  );
}

export function RecordRow({ item, onChange }: ItemProps<OpenedRecord>) {
  const { id, text, fileName } = item;
  const info = useMemo(() => inspectRecord(text), [text]);
  const isOne = info.games === 1;
  const detail = isOne ? recordedDetail(info) : t('records.games', { count: info.games });
  return (
    <Row
      entry={{
        href: `#/record/${id}`,
        icon: FILE,
        title: isOne ? recordedTitle(info, fileName) : fileName || t('records.collection'),
        detail: isKept(item) ? detail : `${detail} · ${t('records.notKept')}`,
      }}
      fileName={fileName}
      text={() => text}
      canShare={isOne}
      onDelete={() => {
        deleteRecord(id);
        onChange();
      }}
    />
  );
}
