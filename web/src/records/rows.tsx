// A line of My games, for a game or a record, with the dialog of what can be done to it.
import type { ComponentChildren, ComponentProps } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Diagram } from '../board/board';
import { positionOf } from '../core/rules';
import { COLOURS } from '../core/types';
import { fetchGame, type GameRecord, readGame } from '../game/record';
import { opponentName, outcomeText, playerName } from '../game/words';
import { formatDate, t } from '../lib/strings';
import { PENDING, useFetched } from '../lib/use-fetched';
import { announce } from '../ui/announcer';
import { Button, IconButton } from '../ui/button';
import { ConfirmDialog, Dialog } from '../ui/dialog';
import { Entry } from '../ui/entry';
import type { Verdict } from './analyses';
import { deleteItems, type Item, type OpenedItem, type PlayedItem } from './catalogue';
import { downloadSgf, savedGameFileName, savedGameText } from './files';
import { BIN, DOWNLOAD, FILE, LINK, MORE } from './icons';
import { fetchRecord } from './opened';
import { lineLink, nodeAt, openRecord, recordText } from './sgf';
import { ShareDialog } from './share';
import { recordedTitle, resultText } from './words';

/** The core writes UTF-8 and says so in the file, whatever charset the text once had. */
function rewritten(text: string): string {
  openRecord(text);
  return recordText();
}

function linkOf(text: string): string {
  const [root = 0] = openRecord(text).games;
  return lineLink(nodeAt(root).lineEnd);
}

interface ActionsProps {
  item: Item;
  title: string;
  fileName: string;
  fetchText: () => Promise<string | undefined>;
  /** More buttons for the dialog. */
  children?: ComponentChildren;
}

function Actions({
  item,
  title,
  fileName,
  fetchText,
  children,
  onClose,
}: ActionsProps & { onClose: () => void }) {
  const [dialog, setDialog] = useState<'actions' | 'share' | 'delete'>('actions');
  const text = useFetched(fetchText, []);

  async function remove(): Promise<void> {
    await deleteItems([item]);
    announce(t('records.deleted'));
    document.querySelector('h1')?.focus({ preventScroll: true });
  }

  if (text === PENDING) return null;
  if (dialog === 'share' && text) return <ShareDialog link={linkOf(text)} onClose={onClose} />;
  if (dialog === 'delete')
    return (
      <ConfirmDialog
        title={t('records.delete.title')}
        text={t('records.delete.text', { title })}
        action={t('records.delete')}
        danger
        onConfirm={remove}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        {children}
        {text && (
          <Button icon={DOWNLOAD} onClick={() => downloadSgf(fileName, rewritten(text))}>
            {t('records.download')}
          </Button>
        )}
        {text && item.part !== 'collection' && (
          <Button icon={LINK} onClick={() => setDialog('share')}>
            {t('records.share')}
          </Button>
        )}
        <Button icon={BIN} onClick={() => setDialog('delete')}>
          {t('records.delete')}
        </Button>
      </div>
    </Dialog>
  );
}

/** The player's own figures, or else both sides'. */
function verdictText({ you }: Item, verdict: Verdict): string {
  if (you) {
    const { mistakes, meanLoss } = verdict[you];
    return t('library.verdict.you', { mistakes, loss: meanLoss });
  }
  const [black = 0, white = 0] = COLOURS.map((colour) => verdict[colour].mistakes);
  return t('library.verdict', { black, white });
}

interface RowProps extends ActionsProps {
  entry: Pick<ComponentProps<typeof Entry>, 'href' | 'icon' | 'picture'>;
  lines: string[];
  verdict?: Verdict;
}

function Row({ entry, lines, verdict, ...actions }: RowProps) {
  const [acting, setActing] = useState(false);
  const { item, title } = actions;
  const detail = (
    <>
      {lines.filter(Boolean).map((line, index) => (
        <span key={index}>{line} </span>
      ))}
      {verdict && <span class="records-verdict">{verdictText(item, verdict)}</span>}
    </>
  );
  return (
    <li class="records-row">
      <Entry {...entry} title={title} detail={detail} />
      {item.part !== 'member' && (
        <IconButton
          icon={MORE}
          label={t('records.actions', { title })}
          onClick={() => setActing(true)}
        />
      )}
      {acting && <Actions {...actions} onClose={() => setActing(false)} />}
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

function Thumbnail({ id, updated }: GameRecord) {
  const game = useFetched(() => readGame(id) ?? fetchGame(id), [id, updated]);
  const position = useMemo(() => (game && game !== PENDING ? positionOf(game) : undefined), [game]);
  return position ? <Diagram size={position.size} stones={position.stones} /> : null;
}

const dotted = (...parts: (string | false)[]) => parts.filter(Boolean).join(' · ');

function PlayedRow({ item, verdict }: { item: PlayedItem; verdict?: Verdict }) {
  const { heading, size, origin } = item;
  const { id, outcome, opponent, you, updated } = heading;
  const review = `#/review/${id}`;
  const goesOn = !outcome && opponent !== 'online';
  return (
    <Row
      item={item}
      verdict={verdict}
      entry={{ href: goesOn ? `#/play/${id}` : review, picture: <Thumbnail {...heading} /> }}
      title={titleOf(heading)}
      lines={[
        outcome ? outcomeText(outcome, you) : t('records.unfinished'),
        dotted(size, formatDate(updated), origin === 'watched' && t('library.watched')),
      ]}
      fileName={savedGameFileName(heading)}
      fetchText={() => fetchGame(id).then((game) => game && savedGameText(game))}
    >
      <Button icon="chart" href={review}>
        {t('games.review')}
      </Button>
    </Row>
  );
}

function OpenedRow({ item, verdict }: { item: OpenedItem; verdict?: Verdict }) {
  const { id, fileName, info, size, part, number, members } = item;
  const isCollection = part === 'collection';
  return (
    <Row
      item={item}
      verdict={verdict}
      entry={{ href: `#/record/${id}${part === 'member' ? `/${number}` : ''}`, icon: FILE }}
      title={isCollection ? fileName || t('records.collection') : recordedTitle(info, fileName)}
      lines={
        isCollection
          ? [t('records.games', { count: members.length })]
          : [resultText(info), dotted(size, info.date, part === 'member' && fileName)]
      }
      fileName={fileName}
      fetchText={async () => (await fetchRecord(id))?.text}
    />
  );
}

export function ItemRow({ item, verdict }: { item: Item; verdict?: Verdict }) {
  if (item.origin === 'opened') return <OpenedRow item={item} verdict={verdict} />;
  return <PlayedRow item={item} verdict={verdict} />;
}
