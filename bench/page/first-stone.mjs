// How soon a first visitor on a slow phone can place a stone: node bench/page/first-stone.mjs
// Opens the page in Azerbaijani, which needs the most fonts, taps Easy and plays at once.
import { launchBrowser, PHONE, startServer } from '../../tests/web/support/site.mjs';

const RUNS = 5;
const CONNECTION = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;

/** Runs in the page, so that no time goes on the driver's round trips. */
function playAtOnce() {
  const steps = ['.level-easy', '[data-point="40"]'];
  const observer = new MutationObserver(() => {
    const target = steps[0] && document.querySelector(steps[0]);
    if (target instanceof HTMLElement) {
      steps.shift();
      target.click();
    } else if (steps.length === 0 && document.querySelector('.play .stone-last')) {
      observer.disconnect();
      requestAnimationFrame(() => console.info('stone', performance.now()));
    }
  });
  observer.observe(document, { childList: true, subtree: true });
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 */
async function measure(browser, url) {
  const page = await browser.newPage({ ...PHONE, locale: 'az' });
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  session.on('Network.loadingFinished', (file) => {
    bytes += file.encodedDataLength;
  });
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', { offline: false, ...CONNECTION });
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(playAtOnce);
  const placed = page.waitForEvent('console', (message) => message.text().startsWith('stone'));
  await page.goto(url, { waitUntil: 'commit' });
  const seconds = Number((await placed).text().split(' ')[1]) / 1000;
  const result = { seconds, bytes };
  await page.context().close();
  return result;
}

const server = await startServer();
const browser = await launchBrowser();
try {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(browser, server.url));
  for (const { seconds, bytes } of runs.sort((a, b) => a.seconds - b.seconds))
    console.log(`first stone after ${seconds.toFixed(2)} s and ${Math.round(bytes / 1000)} kB`);
} finally {
  await browser.close();
  await server.stop();
}
