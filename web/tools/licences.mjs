// The notices that must travel with the libraries and fonts in the page.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { webRoot } from './generated-modules.mjs';

const BUILD_TOOLS = ['esbuild', 'typescript'];
const root = join(webRoot, '..');

/** @param {string} name @param {string} folder */
function notice(name, folder) {
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  if (!file) throw new Error(`${name} has no licence file`);
  return `== ${name} ==\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

export function licences() {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const bundled = Object.keys(dependencies).filter((name) => !BUILD_TOOLS.includes(name));
  const notices = bundled.map((name) => notice(name, join(root, 'node_modules', name)));
  return Buffer.from([notice('nefes', root), ...notices].join('\n'));
}
