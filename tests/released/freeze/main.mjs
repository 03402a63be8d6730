// Makes a release's fixtures, once, in that release's checkout:
//   NEFES=build/nefes tests/store/postgres.sh run node tests/released/freeze/main.mjs FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freezePage } from './page.mjs';
import { freezeModel, freezeTerminalGame } from './program.mjs';
import { freezeDatabases } from './server.mjs';

const folder = process.argv[2];
mkdirSync(folder);
const [terminal, model] = [freezeTerminalGame(folder), await freezeModel(folder)];
const { sqlite, postgresql } = await freezeDatabases(folder);
const { storage, screens, links } = await freezePage(folder, sqlite);
const shown = { frozenAt: Date.now(), terminal, model, sqlite, postgresql, screens, links };
for (const [name, value] of Object.entries({ 'storage.json': storage, 'shown.json': shown }))
  writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
