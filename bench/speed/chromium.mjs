// The WebAssembly core in a real Chromium, timed by the CPU time of the thread that runs it.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { launchBrowser } from '../../tests/web/support/site.mjs';

const MODEL = new URL('../../models/b10c64.bin', import.meta.url);

/** @param {string} corePath */
export async function openChromium(corePath) {
  const entryPoints = [fileURLToPath(new URL('page.ts', import.meta.url))];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    write: false,
    globalName: 'bench',
  });
  const files = { core: readFileSync(corePath, 'base64'), model: readFileSync(MODEL, 'base64') };
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0]?.text });
  await page.evaluate(({ core, model }) => bench.load(core, model), files);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');

  /** @returns {Promise<number>} */
  async function cpuSeconds() {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN;
  }

  return {
    version: browser.version(),
    close: () => browser.close(),

    /** CPU seconds for judging the ending of a 9x9 game.
     * @param {number} komi @param {string[]} moves @returns {Promise<number>} */
    async timeEnding(komi, moves) {
      await page.evaluate((at) => bench.setUp(9, at.komi, at.moves), { komi, moves });
      const before = await cpuSeconds();
      await page.evaluate(() => bench.readEnding());
      return (await cpuSeconds()) - before;
    },

    /** @type {import('./compare.mjs').Searcher} */
    async search({ size, komi }, moves, visits) {
      await page.evaluate((at) => bench.setUp(at.size, at.komi, at.moves), { size, komi, moves });
      const before = await cpuSeconds();
      const count = await page.evaluate((most) => bench.think(most), visits);
      return { count, cpu_seconds: (await cpuSeconds()) - before };
    },
  };
}
