// An embedded game. It goes on where it was when the page around it is loaded again.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ScreenProps } from '../app/features';
import { navigate } from '../app/router';
import { listGames } from '../game/record';
import NewGame, { opponentNamed } from '../play/new-game';
import { sameOpponent } from '../play/start';

export default function FramedGame({ params: { opponent = '' } }: ScreenProps) {
  const running = useMemo(
    () =>
      listGames().find((game) => !game.outcome && sameOpponent(game) === opponentNamed(opponent)),
    [],
  );
  useLayoutEffect(() => {
    if (running) navigate(`/play/${running.id}`, { replace: true });
  }, []);
  return running ? null : <NewGame params={{ opponent }} />;
}
