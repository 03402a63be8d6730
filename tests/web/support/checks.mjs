// Checks that any screen should pass.
import assert from 'node:assert/strict';
import axe from 'axe-core';

/** @param {import('playwright-core').Page} page */
export async function assertAccessible(page) {
  await page.evaluate(`window.axe ?? (() => {${axe.source}})(); null`);
  /** @type {import('axe-core').AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
  assert.deepEqual(found, []);
}

/**
 * Nothing scrolls, and every control lies wholly on screen with its label inside it.
 * @param {import('playwright-core').Page} page
 */
export async function assertFitsScreen(page) {
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const spilling = await page.evaluate(
    async (screen) => {
      await document.fonts.ready;
      const spills = (/** @type {Element} */ element) => {
        const box = element.getBoundingClientRect();
        const outside = box.right > screen.width + 1 || box.bottom > screen.height + 1;
        return outside || box.left < -1 || element.scrollWidth > element.clientWidth + 1;
      };
      const parts = [
        ...document.querySelectorAll('main .button, .board, .notice, .result-sheet, .score th'),
      ];
      const names = parts.filter(spills).map((part) => `${part.className} ${part.textContent}`);
      const { scrollWidth, scrollHeight } = document.documentElement;
      const scrolls = scrollWidth > screen.width || scrollHeight > screen.height;
      return scrolls ? ['the page', ...names] : names;
    },
    { width, height },
  );
  assert.deepEqual(spilling, [], `at ${width}×${height} these spill: ${spilling.join('; ')}`);
}

/**
 * None of its text is cut off or scrolled away.
 * @param {import('playwright-core').Locator} part
 */
export async function assertWhole(part) {
  const hidden = await part.evaluate(async (found) => {
    await document.fonts.ready;
    return Math.max(found.scrollWidth - found.clientWidth, found.scrollHeight - found.clientHeight);
  });
  assert.ok(hidden <= 2, `${hidden} px of ${part} are hidden`);
}
