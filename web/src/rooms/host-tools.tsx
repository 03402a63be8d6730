// The host's buttons.
import { useState } from 'preact/hooks';
import { useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import { emptyBoard, openStudy, STUDY_ICON } from '../study/open';
import { Button, ButtonRow } from '../ui/button';
import type { RoomProps } from './gate';
import { send, unanswered } from './presence';
import { SettingsDialog, TournamentDialog } from './settings';
import { isShowing } from './showing';
import { TasksDialog } from './tasks-dialog';

const LOCK = { path: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3' };
const WALL = { path: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z' };
const CUP = {
  path: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.3 4.8M17 6h3c0 3-1 4.5-3.3 4.8M12 14v6M8 20h8',
};

const DIALOGS = { tasks: TasksDialog, tournament: TournamentDialog, settings: SettingsDialog };

function PairButton({ room }: RoomProps) {
  const { number, format, rounds } = room.tournament;
  const isSending = useObserved(unanswered).some(({ type }) => type === 'pair');
  const count =
    format === 'free'
      ? 0
      : room.pairings.filter(({ round, result }) => round > 0 && result === 'open').length;
  return (
    <>
      <Button
        kind="primary"
        icon="people"
        disabled={isSending || count > 0}
        onClick={() => send({ type: 'pair', tournament: number, round: rounds + 1 })}
      >
        {format === 'free' ? t('rooms.pair') : t('rooms.pair.round', { round: rounds + 1 })}
      </Button>
      <small>
        {count > 0 ? t('rooms.pair.awaits', { count }) : t(`rooms.format.${format}.hint`)}
      </small>
    </>
  );
}

export function HostTools({ room }: RoomProps) {
  const [shown, show] = useState<keyof typeof DIALOGS | null>(null);
  const Shown = shown && DIALOGS[shown];
  function present(): void {
    isShowing.set(true);
    openStudy(emptyBoard(room.settings.size));
  }
  return (
    <section class="card stack">
      <PairButton room={room} />
      <div class="rooms-tools">
        <Button kind="tool" icon={WALL} href={`#/room/${room.room}/wall`}>
          {t('rooms.wall')}
        </Button>
        <Button kind="tool" icon={STUDY_ICON} onClick={present}>
          {t('rooms.board')}
        </Button>
        <Button kind="tool" icon="book" onClick={() => show('tasks')}>
          {t('rooms.tasks')}
        </Button>
        <Button kind="tool" icon={CUP} onClick={() => show('tournament')}>
          {t('rooms.tournament')}
        </Button>
        <Button kind="tool" icon="settings" onClick={() => show('settings')}>
          {t('rooms.settings')}
        </Button>
        <Button
          kind="tool"
          icon={LOCK}
          pressed={room.locked}
          onClick={() => send({ type: 'set-room', locked: !room.locked })}
        >
          {t('rooms.lock')}
        </Button>
      </div>
      {room.board && (
        <ButtonRow>
          <Button onClick={() => send({ type: 'show-board', board: null })}>
            {t('rooms.board.stop')}
          </Button>
        </ButtonRow>
      )}
      {Shown && <Shown room={room} onClose={() => show(null)} />}
    </section>
  );
}
