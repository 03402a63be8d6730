// A press counts only for the control that the player saw. For a moment, fingers and the mouse
// cannot reach a control that has just appeared, moved or changed its words, nor one where they
// have just pressed. Keys are never held up. Controls are found in the document, so a screen has
// nothing to do but mark those that are meant to be pressed in quick succession: `data-repeats`.
import './presses.css';

/** Longer than a double tap, and shorter than reading a question. */
const HOLD_MS = 450;
/** In pixels: how far from the first a second tap may land, or be drawn by the browser. */
const FINGER = 24;
/** In pixels: a control that shifts by less has not moved. */
const NUDGE = 12;

/** A board is one control, not one for each intersection. */
const BUTTONS = 'button:not([data-point]), a[href], label, summary';
/** What these show may change without changing what a press does. A dialog is its backdrop. */
const SURFACES = '.board-surface, [role="slider"], dialog';
const REPEATING = '[data-repeats], select, input:not([type="checkbox"], [type="radio"])';

type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

interface Look {
  meaning: string;
  box: Box;
}

const releases = new WeakMap<HTMLElement, number>();

export const isHeld = (control: HTMLElement) => control.hasAttribute('data-held');

export function hold(control: HTMLElement): void {
  clearTimeout(releases.get(control));
  control.toggleAttribute('data-held', true);
  releases.set(
    control,
    window.setTimeout(() => control.removeAttribute('data-held'), HOLD_MS),
  );
}

/** Under a dialog nothing can be pressed, so all of it appears anew when the dialog goes. */
function controlsInReach(): HTMLElement[] {
  const dialog = [...document.querySelectorAll<HTMLElement>('dialog[open]')].slice(-1);
  const within = (dialog[0] ?? document).querySelectorAll<HTMLElement>(`${BUTTONS}, ${SURFACES}`);
  return [...dialog, ...within];
}

/** Its place in the layout, which neither scrolling nor an animation changes. */
function layoutBox(control: HTMLElement): Box {
  let [left, top] = [0, 0];
  for (let at: Element | null = control; at instanceof HTMLElement; at = at.offsetParent) {
    left += at.offsetLeft;
    top += at.offsetTop;
  }
  return { left, top, right: left + control.offsetWidth, bottom: top + control.offsetHeight };
}

/** Without its figures: a count or a clock that runs on is the same button still. */
function meaningOf(control: HTMLElement): string {
  if (control.matches(SURFACES)) return '';
  const words = control.getAttribute('aria-label') ?? control.textContent ?? '';
  return `${control.getAttribute('href')} ${words.replace(/\d/g, '')}`;
}

const covers = (outer: Box, inner: Box, margin: number) =>
  inner.left >= outer.left - margin &&
  inner.top >= outer.top - margin &&
  inner.right <= outer.right + margin &&
  inner.bottom <= outer.bottom + margin;

function holdAroundPress({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  const isByPointer = detail > 0 && target instanceof Element;
  if (!isByPointer || !target.closest(BUTTONS) || target.closest(REPEATING)) return;
  const spot = { left: x, top: y, right: x, bottom: y };
  for (const control of controlsInReach())
    if (covers(control.getBoundingClientRect(), spot, FINGER)) hold(control);
}

const isInDrawing = ({ target }: MutationRecord) => target instanceof SVGElement;

/** Watches the page from now on. */
export function guardPresses(): void {
  let seen = new Map<HTMLElement, Look>();

  // At once, not at the next frame: on a slow phone the second tap is already waiting.
  function survey(): void {
    const controls = controlsInReach();
    if (controls.length === 0) return;
    const before = seen;
    seen = new Map(
      controls.map((control) => [
        control,
        { meaning: meaningOf(control), box: layoutBox(control) },
      ]),
    );
    // No finger is on its way to the very first screen.
    if (before.size === 0) return;
    for (const [control, { meaning, box }] of seen) {
      const earlier = before.get(control);
      if (earlier?.meaning !== meaning || !covers(earlier.box, box, NUDGE)) hold(control);
    }
  }

  new MutationObserver((changes) => changes.every(isInDrawing) || survey()).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-label', 'class', 'href', 'open'],
  });
  addEventListener('resize', survey);
  addEventListener('click', holdAroundPress, { capture: true });
}
