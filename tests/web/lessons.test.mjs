// The course, from the first screen to the first game. tests/lessons checks the judging itself.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import {
  announces,
  button,
  cell,
  click,
  inGame,
  pointsThatAre,
  savedGame,
  shows,
} from './support/board.mjs';
import { assertAccessible, assertFitsScreen } from './support/checks.mjs';
import { PHONE, useSite } from './support/site.mjs';

/**
 * @param {string} language
 * @param {string} area
 * @returns {Record<string, string>} Of plural forms, the general one.
 */
function wordsOf(language, area) {
  const entries = Object.entries(
    JSON.parse(readFileSync(`locales/${language}/${area}.json`, 'utf8')),
  );
  return Object.fromEntries(entries.map(([key, text]) => [key, text.other ?? text]));
}

/**
 * Runs in the page: follows the hints through every lesson, and gives all that the teacher said.
 * @param {string} hint The word for one.
 */
async function followHints(hint) {
  /** @param {string} selector @returns {HTMLElement | null} */
  const find = (selector) => document.querySelector(selector);
  const said = new Set();
  while (!find('.course-end')) {
    said.add(find('.teacher p')?.textContent);
    const [first, pass] = document.querySelectorAll('.play-panel .button');
    const hintsPass = find('.teacher-aside')?.textContent?.includes('«Pas»');
    const target = find(`.board-cells [aria-label$="${hint}"]`) ?? (hintsPass ? pass : first);
    if (target instanceof HTMLElement) target.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  return [...said];
}

describe('lessons', () => {
  const open = useSite();

  test('a newcomer plays them all in Azerbaijani, and goes on to Capture Go', async (t) => {
    const page = await open(t, { ...PHONE, locale: 'az' });
    const [learn, lessons] = [wordsOf('az', 'learn'), wordsOf('az', 'lessons')];
    await page.getByRole('link', { name: learn.invitation }).tap();
    await shows(page, String(lessons['stones.goal']));
    const hint = wordsOf('az', 'exercise').hint ?? '';
    const said = await page.evaluate(followHints, hint);
    const firstEnd = page.url();
    await page.goto(new URL('#/lesson/double-atari', firstEnd).href);
    await shows(page, String(lessons['double-atari.two']));
    said.push(...(await page.evaluate(followHints, hint)));
    await page.goto(firstEnd);

    const due = Object.entries(lessons).filter(
      ([key]) => key.includes('.') && String(key.split('.')[0]) in learn,
    );
    const unsaid = due.filter(
      ([, text]) => !said.some((one) => one?.startsWith(text.replace(/\{.*/, ''))),
    );
    assert.deepEqual(unsaid, []);
    assert.ok(due.length > 150);
    await assertFitsScreen(page);
    await assertAccessible(page);

    await page.getByRole('link', { name: 'Tutma oyunu' }).tap();
    await cell(page, 'E5').waitFor();
    const { rules, rung } = await savedGame(page);
    assert.deepEqual([rules.firstCapture, rung], [true, 1]);
    await page.getByRole('link', { name: 'Geri' }).tap();
    await shows(page, 'Tamamlanıb: 35/35');
    assert.equal(await page.getByRole('link', { name: learn.resume }).count(), 0);
  });

  test('a wrong move is answered on the board, and progress is kept', async (t) => {
    const saved = { lessons: { done: ['stones', 'liberties', 'from-a-later-release'] } };
    const page = await open(t, { ...PHONE, colorScheme: 'dark', saved });
    await page.getByRole('link', { name: 'Continue the lessons' }).tap();
    await cell(page, 'A1').tap();
    await shows(page, 'Tap A1 again');
    await cell(page, 'A1').tap();
    await shows(page, 'White slipped away, and now has 3 liberties.');
    assert.deepEqual(await pointsThatAre(page, 'white'), ['D3', 'D4']);
    await assertFitsScreen(page);
    await assertAccessible(page);

    await button(page, 'Try again').tap();
    await cell(page, 'A1', 'empty').waitFor();
    await cell(page, 'D4').tap();
    await shows(page, 'already');
    await click(page, 'D3');
    await button(page, 'Next').tap();
    await shows(page, 'A group is captured all at once');
    await click(page, 'C3');
    await shows(page, 'Three stones in one move!');

    await page.reload();
    await page.getByRole('link', { name: 'Back' }).tap();
    await page.getByRole('link', { name: 'Capturing Finished' }).waitFor();
    await assertAccessible(page);
    assert.deepEqual(await page.evaluate(() => JSON.parse(localStorage['nefes.lessons'])), {
      version: 1,
      data: { done: [...saved.lessons.done, 'capture'] },
    });
  });

  test('a reload keeps the step', async (t) => {
    const page = await open(t, { path: '/lesson/capture' });
    await click(page, 'D3');
    await button(page, 'Next').click();
    await shows(page, 'A group is captured all at once');
    await page.reload();
    await shows(page, 'A group is captured all at once');
  });

  test('keys and a screen reader are enough, to the final count', async (t) => {
    const page = await open(t, { path: '/lesson/finish' });
    /** @param {string} keys */
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await announces(page, 'Before you pass, check your groups.');
    await cell(page, 'D4').focus();
    await press('PageDown End ArrowLeft Enter');
    await announces(page, 'Two separate eyes');
    await page.locator('.button:focus').waitFor();
    await press('Enter');
    await announces(page, 'The marked stone is dead');
    await press('Tab Tab Enter');
    await announces(page, 'Too soon!');
    await shows(page, '27.5');
    await press('Enter');
    await page.locator('.board-cells :focus').waitFor();
    await press('ArrowLeft PageUp ArrowDown Enter');
    await announces(page, 'White has 1 liberty left');
    await press('ArrowDown ArrowDown Enter');
    await announces(page, 'Now you can pass');
    await press('Tab Tab Enter');
    await announces(page, 'You win!');
    await assertAccessible(page);
  });

  test('a broken ladder is played out and numbered', async (t) => {
    const page = await open(t, { path: '/lesson/surround' });
    for (const move of ['D3', 'C1']) {
      await click(page, move);
      await cell(page, move, 'black').waitFor();
      await shows(page, 'Keep going');
    }
    await click(page, 'F1');
    await button(page, 'Next').click();
    await shows(page, 'Do not rush');
    await click(page, 'C3');
    await shows(page, 'White slipped away');
    await cell(page, 'C3', 'black, 1').waitFor();
    await cell(page, 'B4', 'white, 6').waitFor();
    // The board itself takes the move back, too.
    await click(page, 'G7');
    await cell(page, 'C3', 'empty').waitFor();
    await cell(page, 'G7', 'empty').waitFor();
  });

  test('Capture Go leads on to a real game', async (t) => {
    const game = { moves: 'A2 A1', opponent: 'adaptive', rung: 1, rules: { firstCapture: true } };
    const page = await open(t, { ...PHONE, locale: 'ru', ...inGame(game) });
    await click(page, 'B1');
    const onward = page.getByRole('link', { name: 'Настоящая партия' });
    await onward.waitFor();
    await assertFitsScreen(page);
    await onward.tap();
    await cell(page, 'B1', 'пусто').waitFor();
    assert.equal((await savedGame(page)).rules.firstCapture, false);
  });

  test('no words in any language squeeze the board on a small phone', async (t) => {
    const page = await open(t, { ...PHONE, path: '/lesson/liberties' });
    const texts = ['az', 'en', 'tr', 'ru'].flatMap((language) =>
      ['lessons', 'puzzles'].flatMap((area) => Object.values(wordsOf(language, area))),
    );
    const squeezing = await page.evaluate(async (all) => {
      const [text, aside] = document.querySelectorAll('.teacher p');
      const width = () => document.querySelector('.board')?.clientWidth ?? 0;
      if (!text || !aside) return ['no teacher'];
      text.textContent = 'Aəя';
      await document.fonts.ready;
      const full = width();
      aside.textContent = 'An aside may well run to a second line on a phone as small as this.';
      return all.filter((words) => {
        text.textContent = words;
        return width() < full;
      });
    }, texts);
    assert.deepEqual(squeezing, []);
  });
});

test('every remark of the core has its words', () => {
  const names = [
    ...readFileSync('src/lessons/exercise.c', 'utf8').matchAll(/REMARK_\w+\] = "(\w+)"/g),
  ];
  const keys = Object.keys(wordsOf('en', 'lessons')).filter((key) => key.startsWith('remark.'));
  assert.deepEqual(keys.sort(), names.map(([, name]) => `remark.${name}`).sort());
});
