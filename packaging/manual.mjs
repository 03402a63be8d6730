// node manual.mjs NEFES OUT: writes the manual page from the program's own --help, so that the two
// cannot differ.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const [program, out] = process.argv.slice(2);

/** @param {string[]} args */
const ask = (...args) => execFileSync(program, args, { encoding: 'utf8' }).trimEnd();

/** @param {string} text */
const roff = (text) =>
  text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replaceAll("'", '\\(aq')
    .replace(/^\./gm, '\\&.');

/** @param {string} command */
function section(command) {
  const [head, options] = ask(command, '--help').split('\nOptions:\n');
  const [usage, ...paragraphs] = head.trim().split('\n\n');
  const entries = [...options.matchAll(/^ {2}(--\S+(?: \S+)?)\s{2,}(.+)$/gm)];
  return [
    `.SS ${roff(usage.replace('Usage: ', ''))}`,
    ...paragraphs.map(
      (text) => `.PP\n${/^ /m.test(text) ? `.nf\n${roff(text)}\n.fi` : roff(text)}`,
    ),
    ...entries
      .filter(([, name]) => name !== '--help')
      .map(([, name, help]) => `.TP\n.B ${roff(name)}\n${roff(help)}`),
  ].join('\n');
}

const commands = [...ask('--help').matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);
const page = `.TH NEFES 6 "" "${ask('--version')}"
.SH NAME
nefes \\- learn and play Go
.SH SYNOPSIS
.B nefes
.I COMMAND
.RI [ OPTION ...]
.SH DESCRIPTION
Run
.B nefes serve
and open the address that it prints, or
.B nefes play
to stay in the terminal. Every command takes
.BR \\-\\-help .
.SH COMMANDS
${commands.map(section).join('\n')}
.SH EXIT STATUS
0 on success, 1 on failure, and 2 for a wrong command or option.
.SH SEE ALSO
The manual in share/doc/nefes/docs, beside this page.
`;
writeFileSync(out, gzipSync(page));
