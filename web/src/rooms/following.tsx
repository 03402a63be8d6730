// The board that the host shows, as a member follows it.
import { useLayoutEffect } from 'preact/hooks';
import { navigate } from '../app/router';
import { Board } from '../board/board';
import { PlayLayout } from '../game/layout';
import { Notice } from '../game/notice';
import { t } from '../lib/strings';
import { inRoom, type RoomProps } from './gate';
import { sceneOfShown } from './shown-board';
import { nameIn, titleOf } from './words';

function Following({ room, trouble }: RoomProps) {
  const back = `/room/${room.room}`;
  useLayoutEffect(() => {
    if (!room.board) navigate(back, { replace: true });
  }, [room.board]);
  return (
    room.board && (
      <PlayLayout
        title={titleOf(room)}
        back={`#${back}`}
        board={<Board {...sceneOfShown(room.board)} />}
      >
        <Notice
          text={trouble ?? t('rooms.board.follow', { name: nameIn(room, room.host) })}
          tone={trouble ? 'warn' : 'info'}
        />
      </PlayLayout>
    )
  );
}

export default inRoom(Following);
