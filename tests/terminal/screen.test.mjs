// nefes play on a real pseudo-terminal, which tmux provides and reads back.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { NEFES, scratchFolder } from '../gtp/engine.mjs';

class Terminal {
  home = scratchFolder();

  /** @param {string[]} args */
  tmux(...args) {
    const socket = join(this.home, 'socket');
    return execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], {
      encoding: 'utf8',
      env: { PATH: process.env.PATH, HOME: this.home, LANG: 'C.UTF-8' },
    });
  }

  /** @param {string[]} keys */
  press(...keys) {
    this.tmux('send-keys', ...keys);
  }

  /** @param {RegExp} pattern */
  async shows(pattern) {
    for (const deadline = Date.now() + 60_000; ; await pause(20)) {
      const screen = this.tmux('capture-pane', '-p');
      if (pattern.test(screen)) return screen;
      assert.ok(Date.now() < deadline, `no ${pattern} on:\n${screen}`);
    }
  }

  /**
   * Clicks in the row that holds `rowText`, and the column where `columnText` begins.
   * @param {string} rowText
   * @param {string} columnText
   */
  click(rowText, columnText) {
    const rows = this.tmux('capture-pane', '-p').split('\n');
    const y = rows.findIndex((row) => row.includes(rowText));
    const x = rows.find((row) => row.includes(columnText))?.indexOf(columnText) ?? -1;
    assert.ok(x >= 0 && y >= 0);
    this.press('-l', `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  hasColours() {
    return /\[4[0-8][;m]/.test(this.tmux('capture-pane', '-pe'));
  }
}

/**
 * Runs the game, and at the end quits it, which must leave the terminal as it was.
 * @param {string} variables
 * @param {string} options
 * @param {(terminal: Terminal) => Promise<void>} body
 */
async function playing(variables, options, body) {
  const terminal = new Terminal();
  const command = `TERM=xterm-256color ${variables} '${NEFES}' play --seed 1 ${options}`;
  terminal.tmux('new-session', '-d', '-x', '80', '-y', '24', `${command}; echo status $?; cat`);
  try {
    await body(terminal);
    terminal.press('q', 'Enter');
    await terminal.shows(/status 0/);
    assert.equal(terminal.tmux('display', '-p', '#{alternate_on}#{mouse_any_flag}'), '00\n');
  } finally {
    terminal.tmux('kill-server');
  }
}

test('arrows, typed points and the mouse play against the computer', () =>
  playing('', '', async (terminal) => {
    await terminal.shows(/Your turn[\s\S]*Quit/);
    assert.ok(terminal.hasColours());
    terminal.press('Up', 'Left', 'Left', 'Enter');
    await terminal.shows(/Black plays C6[\s\S]*White plays[\s\S]*Your turn/);
    await terminal.shows(/^ +6 .*\[●\]/m);
    terminal.press('a', '9', 'BSpace', '1', 'Enter');
    await terminal.shows(/Black plays A1[\s\S]*Your turn[\s\S]*Quit/);
    terminal.click(' 9 ┌', 'J ');
    await terminal.shows(/Black plays J9[\s\S]*Your turn[\s\S]*Quit/);
    terminal.click('Undo', 'Undo');
    await terminal.shows(/2 moves taken back/);
    await terminal.shows(/^ +9 ┌.*\[┐\]/m);
  }));

test('a game between friends ends with the count, in the language of LANG', () =>
  playing('LANG=az_AZ.UTF-8', '--friend --size 5', async (terminal) => {
    await terminal.shows(/Növbə Qaradadır/);
    terminal.press('Space', 'p', 'Enter');
    const screen = await terminal.shows(/Ağ pas verdi|Əvəzimə bitir/);
    if (!screen.includes('Ağ pas verdi')) terminal.press('p', 'Enter');
    terminal.press('p', 'Enter', 'p', 'Enter');
    await terminal.shows(/Ərazi +24 +0\n.*Daşlar +1 +0\n.*Komi +5,5\n.*Cəmi +25 +5,5\n.*19,5 xal/);
    await terminal.shows(/×─+×/);
  }));

test('dead stones are marked with the cursor, and accepted with a click', () => {
  const record = join(scratchFolder(), 'passed.sgf');
  writeFileSync(record, '(;SZ[5]KM[5.5]XO[agree-dead];B[cc];W[];B[])');
  return playing('', `--friend '${record}'`, async (terminal) => {
    await terminal.shows(/Dead stones: 0/);
    terminal.press('Space', 'Up');
    await terminal.shows(/Dead stones: C3[\s\S]*\*●\*[\s\S]*Accept/);
    terminal.click('Accept', 'Accept');
    await terminal.shows(/Black accepts/);
    terminal.press('a', 'Enter');
    await terminal.shows(/White wins \(by 5\.5 points\)/);
  });
});

test('resizing rearranges the screen and loses nothing', () =>
  playing('', '--friend', async (terminal) => {
    await terminal.shows(/A {3}B {3}C.*9x9/);
    terminal.press('Enter', 'c', '3');
    await terminal.shows(/> c3/);
    terminal.tmux('resize-window', '-x', '20', '-y', '8');
    await terminal.shows(/Please make/);
    terminal.tmux('resize-window', '-x', '36', '-y', '30');
    await terminal.shows(/A B C D E F G H J\n9x9[\s\S]*> c3/);
    terminal.click(' 7 ├', 'G H');
    await terminal.shows(/White plays G7/);
    await terminal.shows(/^ +5 .*●/m);
  }));

test('NO_COLOR, --ascii and the C locale draw letters; 19x19 fits 80x24', async () => {
  for (const [variables, options] of [
    ['NO_COLOR=1', ''],
    ['', '--ascii'],
    ['LANG=C', ''],
  ])
    await playing(variables, `--friend --size 19 ${options}`, async (terminal) => {
      await terminal.shows(/Black to play/);
      terminal.press('t', '1', '9', 'Enter', 'a', '1', 'Enter');
      assert.match(await terminal.shows(/^ 19 \. .* X 19[\s\S]*^ {2}1\[O\]/m), /^[ -~\n]+$/);
      assert.equal(terminal.hasColours(), variables !== 'NO_COLOR=1');
    });
});

test('--plain and a dumb or unknown terminal get lines', async () => {
  for (const [variables, options] of [
    ['', '--plain'],
    ['TERM=dumb', ''],
    ['TERM=no-such-terminal', ''],
  ])
    await playing(variables, `--friend ${options}`, async (terminal) => {
      await terminal.shows(/Black to play/);
      terminal.press('e5', 'Enter');
      await terminal.shows(/^e5\nBlack plays E5\.\nWhite to play$/m);
    });
});
