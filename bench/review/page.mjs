// node bench/review/page.mjs FILE.sgf
// How long the page's review of a record takes in Chromium, the network's loading included.
import { readFileSync } from 'node:fs';
import { inRecord } from '../../tests/web/support/records.mjs';
import { launchBrowser, startServer, visit } from '../../tests/web/support/site.mjs';

const [file] = process.argv.slice(2);
if (!file) {
  console.error('usage: node bench/review/page.mjs FILE.sgf');
  process.exit(2);
}

const server = await startServer();
const browser = await launchBrowser();
try {
  const { page } = await visit(browser, server.url, inRecord(readFileSync(file, 'utf8')));
  const began = performance.now();
  page.setDefaultTimeout(0);
  const moves = Number(await page.getByRole('slider').getAttribute('aria-valuemax'));
  const report = (/** @type {string} */ stage) =>
    console.log(`${stage.padEnd(12)}${((performance.now() - began) / 1000).toFixed(1)} s`);
  console.log(`moves       ${moves}`);
  await page.locator(`[data-known="${moves + 1}"]`).waitFor();
  report('first pass');
  await page.getByText('Looking for what to learn from').waitFor({ state: 'detached' });
  report('key moments');
  await page.locator('.review-graph-progress').waitFor({ state: 'detached' });
  report('last pass');
} finally {
  await browser.close();
  await server.stop();
}
