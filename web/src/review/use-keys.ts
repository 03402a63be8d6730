// Stepping through a tree by keyboard, wherever the focus is. Cells and fields keep their keys.
import { useLayoutEffect } from 'preact/hooks';

const LEAP = 10;

/** Screen readers adjust a slider with these too. */
const SLIDER_KEYS: Record<string, string> = { ArrowUp: 'ArrowRight', ArrowDown: 'ArrowLeft' };

interface Walker {
  step(count: number): void;
  switchBranch(direction: number): void;
}

/** `own` has Home and End, and any others; `Control+z` stands for Command too. */
export function useKeys(walker: Walker, own: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const actions: Record<string, () => void> = {
      ArrowLeft: () => walker.step(-1),
      ArrowRight: () => walker.step(1),
      PageUp: () => walker.step(-LEAP),
      PageDown: () => walker.step(LEAP),
      ArrowUp: () => walker.switchBranch(-1),
      ArrowDown: () => walker.switchBranch(1),
      ...own,
    };
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      const isOn = (selector: string) => target instanceof Element && target.matches(selector);
      const isTaken = isOn('input, textarea') || (isOn('.review-text') && /Up|Down/.test(key));
      const name = ctrlKey || metaKey ? `Control+${key}` : key;
      const action = actions[(isOn('[role="slider"]') && SLIDER_KEYS[name]) || name];
      if (!action || altKey || isTaken || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}

/** A clicked cell would take the focus, and with it the arrow keys. */
export const keepFocus = (event: MouseEvent) => event.preventDefault();
