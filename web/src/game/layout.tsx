// The screen for anything played on a board. It never scrolls: the board takes the room that is
// left, with the panel under it on an upright screen and beside it on a wide one.
import type { ComponentChildren } from 'preact';
import { TopBar, type TopBarProps } from '../ui/page';
import { SoundButton } from '../ui/preferences-dialog';
import './layout.css';

interface PlayLayoutProps extends TopBarProps {
  /** Above the board, such as the two player cards. */
  players?: ComponentChildren;
  board: ComponentChildren;
  /** These two are shown only where there is room: a line on the opponent, and the move list. */
  about?: ComponentChildren;
  moves?: ComponentChildren;
  /** For a screen's own styles. */
  class?: string;
  /** The panel: a notice, then buttons. About 170 px are free on the smallest phone. */
  children: ComponentChildren;
}

export function PlayLayout(props: PlayLayoutProps) {
  const { players, board, about, moves, children, tools, class: style = '', ...bar } = props;
  return (
    <main class={`play ${style}`}>
      <TopBar
        {...bar}
        tools={
          <>
            {tools}
            <span class="play-sound">
              <SoundButton />
            </span>
          </>
        }
      />
      <div class="play-players">{players}</div>
      {about && <div class="play-about">{about}</div>}
      <div class="play-board">{board}</div>
      <div class="play-panel">{children}</div>
      {moves && <div class="play-moves">{moves}</div>}
    </main>
  );
}
