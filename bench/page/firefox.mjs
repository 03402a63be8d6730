// Plays a whole game in Firefox: node bench/page/firefox.mjs [PICTURE.png]
// Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import { LAN_NAME, startServer } from '../../tests/web/support/site.mjs';

const PATIENCE_MS = 300_000;

/** @param {import('node:stream').Readable} log Where Firefox prints its address. */
async function connect(log) {
  /** @type {string} */
  const address = await new Promise((resolve) => {
    log.on('data', (chunk) => {
      const found = String(chunk).match(/ws:\/\/\S+/);
      if (found) resolve(found[0]);
    });
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  let lastId = 0;
  return async (/** @type {string} */ method, /** @type {object} */ params) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const answer = JSON.parse((await once(socket, 'message'))[0]);
    if (answer.type === 'error') throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  };
}

/**
 * @param {Awaited<ReturnType<typeof connect>>} send
 * @param {string} url
 */
async function play(send, url) {
  const { capabilities } = await send('session.new', { capabilities: {} });
  const [{ context }] = (await send('browsingContext.getTree', {})).contexts;

  /** @param {string} path An XPath. */
  async function find(path) {
    const locator = { type: 'xpath', value: path };
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(200)) {
      const { nodes } = await send('browsingContext.locateNodes', { context, locator });
      if (nodes.length > 0) return nodes[0];
    }
    throw new Error(`the page never showed ${path}`);
  }

  /** @param {string} path */
  async function click(path) {
    const ready = `${path}[not(ancestor-or-self::*[@data-held])]`;
    const origin = { type: 'element', element: { sharedId: (await find(ready)).sharedId } };
    const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [{ type: 'pointerMove', x: 0, y: 0, origin }, ...presses];
    await send('input.performActions', {
      context,
      actions: [{ type: 'pointer', id: 'mouse', actions }],
    });
  }

  await send('browsingContext.navigate', { context, url, wait: 'complete' });
  await click('//button[strong="Medium"]');
  await click('//button[@aria-label="E5, empty"]');
  await find('//button[contains(@aria-label, "white, last move")]');
  await click('//button[.="Pass"]');
  await click('//button[.="Finish it for me"]');
  await find('//table[@class="score"]');
  const expression = 'document.querySelector(".result-sheet").innerText';
  const { result } = await send('script.evaluate', {
    expression,
    target: { context },
    awaitPromise: false,
  });
  console.log(`Firefox ${capabilities.browserVersion}\n${result.value}`);
  const [picture] = process.argv.slice(2);
  if (picture)
    writeFileSync(
      picture,
      (await send('browsingContext.captureScreenshot', { context })).data,
      'base64',
    );
}

const profile = mkdtempSync(join(tmpdir(), 'nefes-firefox-'));
const server = await startServer();
const options = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', options, {
  env: { ...process.env, LANG: 'en_US.UTF-8' },
});
try {
  await once(firefox, 'spawn');
  await play(await connect(firefox.stderr), server.url.replace(LAN_NAME, '127.0.0.1'));
} finally {
  await server.stop();
  if (firefox.kill()) await once(firefox, 'exit');
  rmSync(profile, { recursive: true, maxRetries: 5 });
}
