// Plays a whole game in Firefox: node bench/page/firefox.mjs [PICTURE.png]
// Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi itself. Firefox starts
// no sound on a machine without a sound device.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import WebSocket from 'ws';
import { playWholeGame } from './whole-game.mjs';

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
 * @returns {Promise<import('./whole-game.mjs').Driver>}
 */
async function driverOn(send) {
  const { capabilities } = await send('session.new', { capabilities: {} });
  const [{ context }] = (await send('browsingContext.getTree', {})).contexts;
  return {
    name: `Firefox ${capabilities.browserVersion}`,
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (expression) =>
      (await send('script.evaluate', { expression, target: { context }, awaitPromise: false }))
        .result.value,
    perform: (actions) => send('input.performActions', { context, actions }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
  };
}

const profile = mkdtempSync(join(tmpdir(), 'nefes-firefox-'));
const options = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', options);
try {
  await once(firefox, 'spawn');
  await playWholeGame(await driverOn(await connect(firefox.stderr)));
} finally {
  if (firefox.kill()) await once(firefox, 'exit');
  rmSync(profile, { recursive: true, maxRetries: 5 });
}
