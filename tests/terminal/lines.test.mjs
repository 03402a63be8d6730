// nefes play through a pipe: the game itself, apart from any screen.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ENDING_SGF, NEFES, NEFES_RELEASE, scratchFolder } from '../gtp/engine.mjs';

/** A player with a home folder of their own. */
function newPlayer(program = NEFES) {
  const home = scratchFolder();
  /**
   * @param {string} orders Separated by commas.
   * @param {string[]} args
   */
  const run = (orders, ...args) =>
    spawnSync(program, ['play', '--seed', '1', ...args], {
      input: orders.replaceAll(',', '\r\n'),
      encoding: 'utf8',
      cwd: home,
      env: { HOME: home, LANG: 'C.UTF-8' },
    });
  /** @type {(...args: Parameters<typeof run>) => string} */
  const play = (...args) => {
    const { stdout, stderr, status } = run(...args);
    assert.equal(status, 0, stderr);
    return stdout;
  };
  writeFileSync(join(home, 'ending.sgf'), ENDING_SGF);
  return { home, run, play };
}

test('two friends capture, are refused with reasons, and take back', () => {
  const said = newPlayer().play('a2,B2,b1,c1,e5,a1,b1,e5,\x1b[2J,u,a1,u,e6,list', '--friend');
  assert.match(said, /White plays A1\. 1 stone captured\.\nBlack to play\nKo: .* move 5\./);
  assert.match(said, /already a stone/);
  assert.match(said, /\uFFFD\[2J.* neither a point/);
  assert.match(said, /Black: E5, A2, B1\nWhite: E6, B2, C1\n/);
});

test('a pass warns of dead stones, and the count comes in its parts', () => {
  const { play } = newPlayer(NEFES_RELEASE);
  const said = play('p,p,p,p,a1', '--friend', 'ending.sgf');
  assert.match(said, /1 dead stone would count as alive.*\n\(A5\)\n[\s\S]*Black passed/);
  assert.match(said, /Black: Enclosed \d+ \+ Stones 16 = \d+\nWhite: .* 14 \+ Komi 5\.5 = /);
  assert.match(said, /White wins \(by 3\.5 points\)\nThe game is over/);
  assert.match(play('hint', 'ending.sgf'), /Hint: [AB][456]\nThis move .* at A5/);
  assert.match(play('pass,finish', '--friend', 'ending.sgf'), /Black wins \(by 3\.5 points\)/);
});

test('every level plays a whole game to the count', () => {
  const { play } = newPlayer(NEFES_RELEASE);
  for (const level of ['easy', 'medium', 'hard']) {
    const said = play('f', '--level', level, '--size', level === 'hard' ? '3' : '7');
    assert.match(said, /passed\.\n\w+ passed\.\nBlack: .*\nWhite: .*\n.* wins? \(by/);
  }
});

test('the computer offers to resign a hopeless game', () => {
  const { play, home } = newPlayer(NEFES_RELEASE);
  const late = ENDING_SGF.replace('5.5', '-40.5').replace(')', `${';B[];W[]'.repeat(20)};B[ab])`);
  writeFileSync(join(home, 'late.sgf'), late);
  assert.match(
    play('a', '--colour=black', 'late.sgf'),
    /offers to resign[\s\S]*You win \(by resig/,
  );
  assert.match(play('a'), /has not offered/);
});

test('with nothing left to play for it resigns, and the player may play on to a count', () => {
  const { play, home } = newPlayer(NEFES_RELEASE);
  const lost = ENDING_SGF.replace('5.5', '-40.5').replace('[ie]', '').replace(')', 'PL[W])');
  writeFileSync(join(home, 'lost.sgf'), lost);
  const said = play('o,f', '--colour=black', '--level=medium', 'lost.sgf');
  assert.match(said, /and resigns\.\n.*\nYou win \(by resignation\)[\s\S]*You win \(by [\d.]+ p/);
  assert.equal(said.match(/resigns/g)?.length, 1);
});

test('undo takes back both moves, and a resignation', () => {
  const said = newPlayer().play('u,A1,r,c,r,r,u,u,l', '--colour', 'white', '--handicap', '2');
  assert.match(said, /no move to take back/);
  assert.match(said, /Handicap 2 = .*\nYour turn\nType r again.*\n.*\nBlack wins \(by resignation/);
  assert.match(said, /2 moves taken back\.\nYour turn\nBlack: G7, C3\nWhite: 0/);
});

test('each game is kept, and resumes with its seats and rules', () => {
  const { play, run, home } = newPlayer();
  assert.match(run('', '--resume').stderr, /no game to resume/);
  const options = ['--level=medium', '--colour=white', '--size=7', '--counting=enclosed'];
  const [, stones] = /(Black: [A-G]\d.*\nWhite: .*)\n/.exec(play('a1,l', ...options)) ?? [];
  const said = play('l,n', '--resume');
  assert.match(said, /7x7, komi 5\.5, enclosed.*\nBlack: Computer, Medium\nWhite: You\n.* move 3/);
  assert.ok(stones && said.includes(stones));
  assert.equal(readdirSync(join(home, '.local/share/nefes/games')).length, 2);
});

test('saving replaces only its own file without asking, and reports a failure', () => {
  const { play, home } = newPlayer();
  /** @param {string} name */
  const read = (name) => readFileSync(join(home, name), 'utf8');
  assert.match(play('a1,save', '--friend', 'ending.sgf'), /ending.sgf already exists/);
  assert.equal(read('ending.sgf'), ENDING_SGF);
  play('e5,save ending.sgf,s,save ~/my game.sgf', '--friend');
  assert.match(read('ending.sgf'), /;B\[ee\]\)/);
  play('d4,s', 'my game.sgf');
  assert.match(read('my game.sgf'), /;B\[ee\];W\[df\]\)/);
  const said = play('e5,d4,s no/such.sgf', '--friend', '--save', 'no/kept.sgf');
  assert.equal(said.match(/could not be saved \(cannot write no\//g)?.length, 2);
  assert.doesNotMatch(said, /is kept/);
});

test('languages, and ASCII', () => {
  const { play } = newPlayer();
  assert.match(
    play('e5,GERI AL,çıx,e5', '--friend', '--lang', 'az'),
    /5,5[\s\S]*geri alındı.*\n.*\nOyun/,
  );
  assert.match(play('x,?,b,p', '--ascii'), /^[ -~\n]+$/);
});

test('every key that the terminal names exists', () => {
  const code = readdirSync('src/terminal').map((name) => readFileSync(`src/terminal/${name}`));
  const keys = [...code.join().matchAll(/"(common|game|play|terminal)\.([\w.-]+)"/g)];
  assert.ok(keys.length > 50);
  for (const [key, area, name] of keys) {
    const names = Object.keys(JSON.parse(readFileSync(`locales/en/${area}.json`, 'utf8')));
    assert.ok(
      names.some((one) => (name.endsWith('.') ? one.startsWith(name) : one === name)),
      key,
    );
  }
});

test('wrong options and files name the cause', () => {
  const { run } = newPlayer();
  for (const [args, status, cause] of /** @type {[string, number, RegExp][]} */ ([
    ['--lang xx', 2, /'xx'/],
    ['--size 5 --handicap 2', 2, /7x7 or more/],
    ['--friend --level hard', 2, /--friend/],
    ['--komi 1 ending.sgf', 2, /keeps its/],
    ['missing.sgf', 1, /missing\.sgf/],
  ])) {
    const result = run('', ...args.split(' '));
    assert.match(result.stderr, cause);
    assert.equal(result.status, status);
  }
});

test('the command that brings a game back can be pasted into a shell', () => {
  const { home, play } = newPlayer();
  const name = "Əli's $HOME (1).sgf";
  const word = /nefes play (.*\.sgf'?)/.exec(play('e5', '--friend', '--save', name))?.[1];
  const shown = spawnSync('sh', ['-c', `cat ${word}`], { cwd: home, encoding: 'utf8' });
  assert.match(shown.stdout, /B\[ee\]/, word);
});

test('whatever was added to one of our files is not saved over unasked', () => {
  const { home, play } = newPlayer();
  const path = join(home, 'a.sgf');
  play('e5,s a.sgf', '--friend');
  const ours = readFileSync(path, 'utf8').replace(/DT\[.*?\]/, 'DT[2001-02-03]');
  for (const edited of [
    ours.replace('B[ee]', 'B[ee]TR[aa]'),
    ours.replace('DT[', 'PB[Aysel]DT['),
    ours + ours,
  ]) {
    writeFileSync(path, edited);
    assert.match(play('d4,s', 'a.sgf'), /a.sgf already exists/);
    assert.equal(readFileSync(path, 'utf8'), edited);
  }
  writeFileSync(path, ours);
  play('d4,s', 'a.sgf');
  assert.match(readFileSync(path, 'utf8'), /DT\[2001-02-03\][\s\S]*W\[df\]/);
});

test('a record decides whose turn it is', () => {
  const { home, play } = newPlayer();
  writeFileSync(join(home, 'twice.sgf'), '(;SZ[9];B[aa];PL[B])');
  assert.match(play('e5', '--friend', 'twice.sgf'), /Black plays E5/);
});

test('friends mark dead stones; a change clears acceptance, and both must accept', () => {
  const { home, play } = newPlayer(NEFES_RELEASE);
  writeFileSync(join(home, 'agreed.sgf'), ENDING_SGF.replace('KM', 'XO[agree-dead]KM'));
  const said = play('p,p,a,a5,a1,p,a5,a', '--friend', 'agreed.sgf');
  assert.match(said, /White passed\.\nDead stones: A5, J5\n/);
  assert.match(
    said,
    /Black accepts[\s\S]*Dead stones: J5\n[\s\S]*no stone there[\s\S]*has stopped/,
  );
  assert.doesNotMatch(said, /wins/);
  assert.match(play('a,a,s done.sgf', '--resume'), /A5, J5\n[\s\S]*Black wins \(by 3\.5 points\)/);
  assert.match(play('', 'done.sgf'), /Black wins \(by 3\.5 points\)/);
  assert.match(play('', '--agree-dead'), /komi 5\.5, agreed ending/);
});

test('a counted game can be marked, and the computer holds to its own marks', () => {
  const { home, play } = newPlayer(NEFES_RELEASE);
  writeFileSync(join(home, 'over.sgf'), ENDING_SGF.replace(')', 'AP[Nefes:1.0.0];B[];W[])'));
  assert.match(play('m,a', 'over.sgf'), /White wins[\s\S]*A5, J5\n[\s\S]*You win \(by 3\.5 points/);
  assert.match(play('m,j5,a,m', 'over.sgf'), /No agreement.*\nYour turn\n.*after two passes/);
});

test('a record from elsewhere is counted without its dead, and keeps its result', () => {
  const { home, play } = newPlayer(NEFES_RELEASE);
  for (const [stated, moves, shown, saved] of /** @type {[string, string, RegExp, string][]} */ ([
    ['', ';B[];W[]', /Black wins \(by 3\.5 points\)\n/, 'B+3.5'],
    ['B+2.5', ';B[];W[]', /3\.5 points\)\nThe record gives the result as B\+2\.5/, 'B+2.5'],
    ['W+R', '', /White wins \(by resignation\)/, 'W+R'],
    ['B+F', '', /Black wins \(by forfeit\)/, 'B+F'],
  ])) {
    writeFileSync(join(home, 'in.sgf'), ENDING_SGF.replace(')', `RE[${stated}]${moves})`));
    assert.match(play('s out.sgf,s,u,s on.sgf,s', '--friend', 'in.sgf'), shown);
    assert.ok(readFileSync(join(home, 'out.sgf'), 'utf8').includes(`RE[${saved}]`), saved);
    assert.doesNotMatch(readFileSync(join(home, 'on.sgf'), 'utf8'), /RE\[/);
  }
});

test('Capture Go has no hints', () => {
  const { home, play } = newPlayer();
  writeFileSync(join(home, 'capture.sgf'), '(;SZ[9]XO[first-capture])');
  assert.match(play('h', 'capture.sgf'), /commands\.\nYour turn\nThere are no hints.*\nYour turn/);
});

test('--charset names how a record is read', () => {
  const { home, play, run } = newPlayer();
  writeFileSync(join(home, 'wide.sgf'), '(;SZ[9];B[ee])', 'utf16le');
  assert.equal(run('', 'wide.sgf').status, 1);
  assert.match(play('l', '--friend', '--charset', 'utf-16le', 'wide.sgf'), /Black: E5/);
  assert.match(run('', '--charset', 'runes', 'wide.sgf').stderr, /runes/);
});
