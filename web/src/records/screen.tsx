// My games.
import { useEffect, useState } from 'preact/hooks';
import { type GameRecord, useGames } from '../game/record';
import { t } from '../lib/strings';
import { useFiling } from '../online/summaries';
import { Button, ButtonRow } from '../ui/button';
import { Page } from '../ui/page';
import { BackupCard } from './backup-card';
import { FileButton } from './file-button';
import { FOLDER, PASTE } from './icons';
import { LongList } from './long-list';
import { bytesOf, lastOpened, openFiles } from './open';
import { OpenAsDialog, type RecordFile } from './open-as';
import { listRecords, watchRecords } from './opened';
import { PasteDialog } from './paste-dialog';
import { GameRow, RecordRow } from './rows';
import { useOpening } from './use-opening';
import './records.css';

const wasWatched = ({ opponent, you }: GameRecord) => opponent === 'online' && you === null;

function OpenButtons() {
  const [pasting, setPasting] = useState(false);
  const [file, setFile] = useState<RecordFile>();

  async function openAs([chosen]: File[]): Promise<void> {
    const bytes = chosen && (await bytesOf(chosen));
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

export default function MyGames() {
  const [games, rereadGames] = useGames();
  const [records, setRecords] = useState(listRecords);
  const rereadRecords = () => setRecords(listRecords());
  useEffect(() => watchRecords(rereadRecords), []);
  useEffect(() => lastOpened.subscribe(rereadRecords), []);
  useOpening();
  useFiling(rereadGames);

  function reread(): void {
    rereadGames();
    rereadRecords();
  }

  const played = games.filter(
    (game) => !wasWatched(game) && (game.moves.length > 0 || game.outcome),
  );
  const watched = games.filter(wasWatched);
  const gameRow = (game: GameRecord) => <GameRow key={game.id} item={game} onChange={reread} />;
  return (
    <Page title={t('games.title')}>
      <OpenButtons />
      <section class="stack">
        <h2>{t('records.played')}</h2>
        {played.length === 0 && <p class="records-none">{t('records.none')}</p>}
        <LongList items={played} row={gameRow} />
      </section>
      {watched.length > 0 && (
        <section class="stack">
          <h2>{t('games.watched')}</h2>
          <LongList items={watched} row={gameRow} />
        </section>
      )}
      {records.length > 0 && (
        <section class="stack">
          <h2>{t('records.opened')}</h2>
          <LongList
            items={records}
            row={(record) => <RecordRow key={record.id} item={record} onChange={reread} />}
          />
        </section>
      )}
      <BackupCard onImport={reread} />
    </Page>
  );
}
