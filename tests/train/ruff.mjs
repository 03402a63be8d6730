// node tests/train/ruff.mjs [--fix]: lints and formats the Python with ruff's WebAssembly build,
// as Debian 12 has no ruff. --fix rewrites the format.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import ruff from '@astral-sh/ruff-wasm-nodejs';

/** Node cannot read TOML, and its oldest release here cannot list a folder in depth. */
const SURVEY = `
import glob, json, tomllib
settings = tomllib.load(open("train/pyproject.toml", "rb"))["tool"]
files = [f for top in settings["mypy"]["files"] for f in glob.glob(top + "/**/*.py", recursive=True)]
print(json.dumps({"settings": settings["ruff"], "files": sorted(files)}))
`;

/** @type {{ settings: object, files: string[] }} */
const { settings, files } = JSON.parse(execFileSync('python3', ['-c', SURVEY]).toString());
const workspace = new ruff.Workspace(settings, ruff.PositionEncoding.Utf16);

/** @param {string} source @returns {string[]} */
function findingsIn(source) {
  /** @type {import('@astral-sh/ruff-wasm-nodejs').Diagnostic[]} */
  const diagnostics = workspace.check(source);
  const findings = diagnostics.map((it) => `${it.start_location.row}: ${it.code} ${it.message}`);
  if (workspace.format(source) !== source) findings.push('1: not formatted; --fix does it');
  return findings;
}

if (files.length === 0 || findingsIn('"""A module."""\n\nimport os\n').length !== 1)
  throw new Error('ruff found no files, or missed an unused import');

for (const file of files) {
  if (process.argv.includes('--fix'))
    writeFileSync(file, workspace.format(readFileSync(file, 'utf8')));
  for (const finding of findingsIn(readFileSync(file, 'utf8'))) {
    console.error(`${file}:${finding}`);
    process.exitCode = 1;
  }
}
