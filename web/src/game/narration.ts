// Tells what has just happened in a game: in sound, and in words to screen readers.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PASS, type Position } from '../core/types';
import { playSound } from '../lib/sound';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { moveText } from './words';

const allCaptures = ({ captures }: Position) => captures.black + captures.white;

function narrate(before: Position, now: Position): void {
  if (now.moveCount > before.moveCount) {
    const captured = allCaptures(now) - allCaptures(before);
    announce(moveText(now, captured));
    playSound(now.lastMove === PASS ? 'pass' : captured > 0 ? 'capture' : 'stone');
  } else if (now.moveCount < before.moveCount) {
    announce(t('game.takenBack', { count: before.moveCount - now.moveCount }));
  }
  if (now.outcome && !before.outcome) playSound('end');
}

export function useNarration(position: Position): void {
  const told = useRef(position);
  useLayoutEffect(() => {
    narrate(told.current, position);
    told.current = position;
  }, [position]);
}
