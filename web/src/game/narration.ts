// Tells what has just happened in a game: in sound, and in words to screen readers.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Colour, PASS, type Position } from '../core/types';
import { playSound } from '../lib/sound';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { moveText } from './words';

const allCaptures = ({ captures }: Position) => captures.black + captures.white;

function narrate(before: Position, now: Position, you: Colour | null): void {
  if (now.moveCount > before.moveCount) {
    const captured = allCaptures(now) - allCaptures(before);
    announce(moveText(now, captured));
    playSound(now.lastMove === PASS ? 'pass' : captured > 0 ? 'capture' : 'stone');
  } else if (now.moveCount < before.moveCount) {
    announce(t('game.takenBack', { count: before.moveCount - now.moveCount }));
  }
  if (now.outcome && !before.outcome) playSound(you && now.outcome.winner === you ? 'won' : 'end');
}

export function useNarration(position: Position, you: Colour | null = null): void {
  const told = useRef(position);
  useLayoutEffect(() => {
    narrate(told.current, position, you);
    told.current = position;
  }, [position]);
}
