// The browser half of bench/speed still fits the core that the page ships.
import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { openChromium } from '../../bench/speed/chromium.mjs';

test('Chromium makes the visits asked of it, and is timed', async () => {
  const release = dirname(process.env.NEFES_RELEASE ?? 'build/nefes');
  const browser = await openChromium(join(release, 'wasm/core.wasm'));
  try {
    const { count, cpu_seconds } = await browser.search({ size: 9, komi: 5.5 }, ['E5', 'C4'], 20);
    assert.equal(count, 20);
    assert.ok(cpu_seconds > 0);
  } finally {
    await browser.close();
  }
});
