// The review's routes. Each opens its record in the core, or says why it cannot.
import { useMemo, useReducer } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { fetchGame } from '../game/record';
import { deleteVariations, fetchVariations, type Line } from '../game/variations';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { PENDING, useFetched } from '../lib/use-fetched';
import { decodingProblems } from '../records/charset';
import { savedGameFileName, savedGameText } from '../records/files';
import { LongList } from '../records/long-list';
import { lastOpened } from '../records/open';
import { fileOf } from '../records/open-as';
import { fetchRecord } from '../records/opened';
import {
  gameAt,
  type NodeId,
  openRecord,
  type Problem,
  type RecordedGame,
  readLink,
} from '../records/sgf';
import { problemText, recordedDetail, recordedTitle } from '../records/words';
import { Button } from '../ui/button';
import { Entry } from '../ui/entry';
import { MessagePage, Page } from '../ui/page';
import { follow } from './lines';
import { ReviewScreen } from './screen';
import type { Subject } from './subject';

function Unopened({ text }: { text: string }) {
  return (
    <MessagePage title={t('review.unopened')} text={text}>
      <Button href="#/games">{t('games.title')}</Button>
    </MessagePage>
  );
}

function CollectedGame({ root, number, href }: { root: NodeId; number: number; href: string }) {
  const game = useMemo(() => gameAt(root), [root]);
  return (
    <li>
      <Entry
        href={href}
        picture={<span class="entry-icon">{number}</span>}
        title={recordedTitle(game)}
        detail={recordedDetail(game)}
      />
    </li>
  );
}

function Collection({ title, games }: { title: string; games: NodeId[] }) {
  const here = useMemo(() => location.hash, []);
  return (
    <Page title={title} subtitle={t('records.games', { count: games.length })} back="#/games">
      <LongList
        items={games}
        row={(root, index) => (
          <CollectedGame key={root} root={root} number={index + 1} href={`${here}/${index + 1}`} />
        )}
      />
    </Page>
  );
}

interface OpenedProps extends Omit<Subject, 'game' | 'textProblems' | 'number'> {
  text: string;
  /** Those of the bytes that it came from. */
  undecoded?: Problem[];
  /** Of the game in a collection, from 1. */
  number?: number;
}

/** The game, with the variations that were tried in it before. */
function withVariations(root: NodeId, lines: Line[], number: number): RecordedGame {
  const game = gameAt(root);
  for (const line of lines) if (line.game === number) follow(game, line);
  return game;
}

export function Opened(props: OpenedProps) {
  const [openings, reopen] = useReducer<number, void>((count) => count + 1, 1);
  const lines = useFetched(() => fetchVariations(props.source), [props.source, openings]);
  if (lines === PENDING) return null;
  return <Replayed key={openings} {...props} lines={lines} onCleared={reopen} />;
}

interface ReplayedProps extends OpenedProps {
  lines: Line[];
  onCleared: () => void;
}

function Replayed({ text, undecoded = [], number, lines, onCleared, ...rest }: ReplayedProps) {
  const record = useMemo(() => openRecord(text), [text]);
  const { games } = record;
  const chosen = number ?? 1;
  const root = games.length > 1 && number === undefined ? undefined : games[chosen - 1];
  const game = useMemo(
    () => (root === undefined ? undefined : withVariations(root, lines, chosen)),
    [root, record],
  );

  async function clear(): Promise<void> {
    await deleteVariations(rest.source, chosen);
    history.replaceState(null, '');
    onCleared();
  }

  if (game) {
    const textProblems = { ...record, problems: [...undecoded, ...record.problems] };
    const subject = { ...rest, game, number: chosen, textProblems };
    return <ReviewScreen subject={subject} onClear={clear} />;
  }
  if (games.length === 0) return <Unopened text={record.problems.map(problemText).join(' ')} />;
  if (number !== undefined) return <Unopened text={t('review.missing')} />;
  return <Collection title={rest.fileName || t('records.collection')} games={games} />;
}

export function SavedGame({ params: { id = '' } }: ScreenProps) {
  const played = useFetched(() => fetchGame(id), [id]);
  const text = useMemo(() => played && played !== PENDING && savedGameText(played), [played]);
  if (played === PENDING) return null;
  if (!played || !text) return <Unopened text={t('review.missing')} />;
  const fileName = savedGameFileName(played);
  return (
    <Opened
      text={text}
      source={`game.${id}`}
      fileName={fileName}
      back="#/games"
      opensAt="end"
      played={played}
    />
  );
}

export function OpenedRecord({ params: { id = '', game } }: ScreenProps) {
  const latest = useObserved(lastOpened);
  const record = useFetched(() => fetchRecord(id), [id, latest]);
  const file = useMemo(() => (record && record !== PENDING ? fileOf(record) : undefined), [record]);
  if (record === PENDING) return null;
  if (!record) return <Unopened text={t('review.missing')} />;
  return (
    <Opened
      key={record.text}
      text={record.text}
      undecoded={record.warnings ?? decodingProblems(record.original)}
      file={file}
      source={`record.${id}`}
      fileName={record.fileName}
      number={game === undefined ? undefined : Number(game)}
      back={game === undefined ? '#/games' : `#/record/${id}`}
      opensAt="root"
    />
  );
}

export function SharedGame({ params: { link = '' } }: ScreenProps) {
  const { status, text } = useMemo(() => readLink(link), [link]);
  if (status !== 'read') return <Unopened text={t(`review.link.${status}`)} />;
  return (
    <Opened text={text} source={`link.${link}`} fileName="" number={1} back="#/" opensAt="end" />
  );
}
