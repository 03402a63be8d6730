// Real files, from the folder that $NEFES_CORPUS names: sgf/ with its expected.tsv, and cases/ with
// GTP scripts in which a line "#fail" or "#expect REPLY" judges the command above it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Engine, gnugo, NEFES, nefes, scratchFolder, sorted, using } from '../gtp/engine.mjs';
import { assertCopyIsFaithful } from '../sgf/copy.mjs';

const CORPUS = process.env.NEFES_CORPUS ?? assert.fail('NEFES_CORPUS is not set');

/** @param {string} path */
const linesOf = (path) => readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);

test('every record gives its stones, and GNU Go reads our copy of it alike', () =>
  using(nefes(), (ours) =>
    using(gnugo(), async (theirs) => {
      const copy = join(scratchFolder(), 'copy.sgf');
      const rows = linesOf(join(CORPUS, 'sgf/expected.tsv')).slice(1);
      assert.ok(rows.length > 0);
      for (const [file, size, moves, black, white] of rows.map((row) => row.split('\t'))) {
        const path = join(CORPUS, 'sgf', file);
        await ours.ask(`loadsgf ${path}`, `printsgf ${copy}`);
        const stones = await ours.stones();
        assert.deepEqual([stones[0].length, stones[1].length], [+black, +white], file);
        await theirs.ask(`loadsgf ${copy}`);
        assert.deepEqual(await theirs.stones(), stones, file);
        assert.equal(await theirs.ask('query_boardsize'), size, file);
        if (moves === '0') continue;
        const whole = await ours.ask('printsgf');
        assert.equal(await ours.ask(`loadsgf ${path} ${+moves + 1}`, 'printsgf'), whole, file);
        assert.notEqual(await ours.ask(`loadsgf ${path} ${moves}`, 'printsgf'), whole, file);
      }
    }),
  ));

test('our copy of a record reads as its original does, wherever @sabaki/sgf reads that', () => {
  const rows = linesOf(join(CORPUS, 'sgf/expected.tsv')).map((row) => row.split('\t'));
  // Without CA its guess at a legacy charset is no standard.
  const agreed = rows.filter(
    (row) => row[6] === 'gnugo and sabaki agree' && !row[5].includes('no CA'),
  );
  assert.ok(agreed.length > 0);
  for (const [file] of agreed) assertCopyIsFaithful(join(CORPUS, 'sgf', file));
});

const CASES = join(CORPUS, 'cases');

for (const script of readdirSync(CASES).filter((name) => name.endsWith('.gtp')))
  test(script, () =>
    using(new Engine(NEFES, ['gtp', '--visits', '2'], CASES), async (engine) => {
      const lines = linesOf(join(CASES, script));
      for (const [index, line] of lines.entries()) {
        if (line.startsWith('#')) continue;
        const verdict = lines[index + 1] ?? '';
        const reply = await (verdict === '#fail' ? engine.refusal(line) : engine.ask(line));
        if (verdict.startsWith('#expect'))
          assert.deepEqual(sorted(reply), sorted(verdict.slice('#expect'.length)), line);
      }
    }),
  );
