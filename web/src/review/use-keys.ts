// Stepping by keyboard, wherever the focus is. The board's own cells keep their keys.
import { useLayoutEffect } from 'preact/hooks';
import type { NodeId } from '../records/sgf';
import type { Cursor } from './use-cursor';

const LEAP = 10;

/** Screen readers adjust a slider with these too. */
const SLIDER_KEYS: Record<string, string> = { ArrowUp: 'ArrowRight', ArrowDown: 'ArrowLeft' };

export function useKeys(cursor: Cursor, root: NodeId): void {
  useLayoutEffect(() => {
    const actions: Record<string, () => void> = {
      ArrowLeft: () => cursor.step(-1),
      ArrowRight: () => cursor.step(1),
      PageUp: () => cursor.step(-LEAP),
      PageDown: () => cursor.step(LEAP),
      Home: () => cursor.go(root),
      End: () => cursor.go(cursor.node.lineEnd),
      ArrowUp: () => cursor.switchBranch(-1),
      ArrowDown: () => cursor.switchBranch(1),
      Escape: () => cursor.go(cursor.showing ? cursor.node.id : cursor.node.origin),
    };
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      const isOn = (selector: string) => target instanceof Element && target.matches(selector);
      const scrollsText = isOn('.review-text') && /Up|Down/.test(key);
      const action = actions[(isOn('[role="slider"]') && SLIDER_KEYS[key]) || key];
      if (!action || altKey || ctrlKey || metaKey || scrollsText) return;
      if (document.querySelector('dialog[open]')) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
