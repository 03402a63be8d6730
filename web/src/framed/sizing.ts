// Tells the page around the frame how tall it should be.
import { tellParent } from './messages';

const SIDE_BY_SIDE_FROM = 700;
/** Above and below an upright board. */
const PANELS = 330;

/** A board's screen fills any height, so this is the one that suits the width. */
const heightForBoard = (width: number) =>
  width < SIDE_BY_SIDE_FROM ? width + PANELS : Math.min(640, Math.max(480, width - 380));

let last = { screen: '', height: 0 };

function report(): void {
  const main = document.querySelector('main');
  if (!main) return;
  const screen = `${location.hash} ${innerWidth}`;
  const needed = main.matches('.play, .message-page') ? 0 : main.offsetHeight;
  // One screen never shrinks: its layout may depend on the height, and would swing to and fro.
  const height = Math.max(
    heightForBoard(innerWidth),
    needed,
    screen === last.screen ? last.height : 0,
  );
  if (height !== last.height) tellParent({ type: 'nefes-height', height });
  last = { screen, height };
}

new ResizeObserver(report).observe(document.body);
new MutationObserver(report).observe(document.getElementById('app') ?? document.body, {
  childList: true,
});
report();
