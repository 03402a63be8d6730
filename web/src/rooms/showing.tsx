// The host's study board, as it goes out to the room.
import { useEffect } from 'preact/hooks';
import type { Scene } from '../board/scene';
import { observable, useObserved } from '../lib/observable';
import { t } from '../lib/strings';
import type { ShownBoard } from '../online/room-protocol';
import { Button } from '../ui/button';
import { presence, roomOf, send, unanswered } from './presence';
import { shownOfScene } from './shown-board';

export const isShowing = observable(false);

let wanted: ShownBoard | null = null;

/** A held key outruns the network, so only the latest board is sent. */
async function show(board: ShownBoard | null): Promise<void> {
  wanted = board;
  if (
    !roomOf(presence.get()?.state)?.isHost ||
    unanswered.get().some(({ type }) => type === 'show-board')
  )
    return;
  await send({ type: 'show-board', board });
  if (wanted !== board) void show(wanted);
}

export function ShowButton({ scene }: { scene: Scene }) {
  const { size, columns, rows } = scene;
  const isSquare = (columns || size) === (rows || size);
  const isOn = useObserved(isShowing) && isSquare;
  const board = isOn ? shownOfScene(scene) : null;
  useEffect(() => {
    if (board ?? wanted) void show(board);
  }, [JSON.stringify(board)]);
  useEffect(() => () => void (wanted && show(null)), []);
  return (
    <Button
      kind="chip"
      icon="people"
      pressed={isOn}
      disabled={!isSquare}
      onClick={() => isShowing.set(!isOn)}
    >
      {t(isOn ? 'rooms.board.showing' : 'rooms.board.show')}
    </Button>
  );
}
