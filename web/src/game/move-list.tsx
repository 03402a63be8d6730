// A game's moves, and a look back at the board after any of them.
import type { TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../board/board';
import { StoneIcon } from '../board/stone';
import { positionOf, rewound } from '../core/rules';
import { type Game, opponentOf, type Position } from '../core/types';
import { t } from '../lib/strings';
import type { NoticeProps } from './notice';
import { moveName } from './words';
import './move-list.css';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface ListProps {
  game: Game;
  position: Position;
  shown: number;
  onShow: (number: number) => void;
}

/** One stop for the Tab key; the arrow keys move within it. */
function MoveList({ game: { moves }, position, shown, onShow }: ListProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [box, current] = [
      list.current,
      list.current?.querySelector<HTMLElement>('[tabindex="0"]'),
    ];
    if (!box || !current) return;
    box.scrollTo(
      current.offsetLeft - box.clientWidth / 2,
      current.offsetTop - box.clientHeight / 2,
    );
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [shown]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    onShow(Math.max(1, Math.min(moves.length, shown + step)));
  }

  const colourOf = (index: number) =>
    (moves.length - index) % 2 === 0 ? position.toMove : opponentOf(position.toMove);
  return (
    <ol
      class="move-list"
      ref={list}
      aria-label={t('game.moves')}
      data-repeats
      onKeyDown={onKeyDown}
    >
      {moves.map((point, index) => (
        <li key={index}>
          <button
            type="button"
            tabIndex={index + 1 === shown ? 0 : -1}
            aria-current={index + 1 === shown}
            onClick={() => onShow(index + 1)}
          >
            <small>{index + 1}</small> <StoneIcon colour={colourOf(index)} />
            <span class="visually-hidden">{t(`game.${colourOf(index)}`)}</span>{' '}
            {moveName(point, position)}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** `board` and `notice` replace the screen's own during a look back, which the next move ends. */
export function useMoveList(game: Game, position: Position) {
  const played = game.moves.join();
  const [look, setLook] = useState<{ played: string; number: number }>();
  const shown = look?.played === played ? look.number : game.moves.length;
  const list = useMemo(
    () => (
      <MoveList
        game={game}
        position={position}
        shown={shown}
        onShow={(number) => setLook({ played, number })}
      />
    ),
    [played, shown, t('game.moves')],
  );
  if (shown === game.moves.length) return { list };
  const { stones, lastMove } = positionOf(rewound(game, shown));
  const board: Partial<BoardProps> = {
    stones,
    lastMove,
    marks: undefined,
    territory: undefined,
    dead: undefined,
    ghost: null,
    onPoint: () => setLook(undefined),
  };
  const notice: NoticeProps = { text: t('game.peek', { number: shown }), tone: 'info' };
  return { list, board, notice };
}
