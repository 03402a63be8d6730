// Plays a whole game in WebKitGTK: xvfb-run node bench/page/webkit.mjs [PICTURE.png]
// It needs Debian's webkit2gtk-driver. Sound is held back until a tap, as in Safari.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { eventually } from '../../tests/server/support/server.mjs';
import { playWholeGame } from './whole-game.mjs';

const spare = createServer();
await once(spare.listen(0, '127.0.0.1'), 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (spare.address());
await once(spare.close(), 'close');

/** @param {string} method @param {string} path @param {object} [body] */
async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

const webDriver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'inherit' });
try {
  await eventually('the driver', () => send('GET', 'status').catch(() => null));
  const binary = process.env.WEBKIT ?? '/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1/MiniBrowser';
  const options = {
    binary,
    args: ['--automation', '--autoplay-policy=deny', '--geometry=1280x900'],
  };
  const { sessionId, capabilities } = await send('POST', 'session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const session = `session/${sessionId}`;
  const hasSound = await playWholeGame({
    name: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (actions) => send('POST', `${session}/actions`, { actions }),
    screenshot: () => send('GET', `${session}/screenshot`),
  }).finally(() => send('DELETE', session));
  if (!hasSound) process.exitCode = 1;
} finally {
  webDriver.kill();
}
