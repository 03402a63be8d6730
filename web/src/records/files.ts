// Saved games as SGF, and handing a file to the browser.
import type { Colour } from '../core/types';
import type { GameRecord } from '../game/record';
import { opponentName } from '../game/words';
import { gameText } from './sgf';

/** The local day, as 2031-04-09. */
export function isoDay(milliseconds: number): string {
  const offset = new Date(milliseconds).getTimezoneOffset() * 60_000;
  return new Date(milliseconds - offset).toJSON()?.slice(0, 10) ?? '';
}

/** "You" would mean somebody else to whoever gets the file, so that side stays unnamed. */
function nameInFile(game: GameRecord, colour: Colour): string {
  const isComputer = game.rung !== undefined && colour !== game.you;
  return game.names?.[colour] ?? (isComputer ? `Nəfəs (${opponentName(game)})` : '');
}

export function savedGameText(game: GameRecord): string {
  const names = { black: nameInFile(game, 'black'), white: nameInFile(game, 'white') };
  return gameText(game, names, isoDay(game.created));
}

export const savedGameFileName = ({ created, id }: GameRecord) =>
  `nefes-${isoDay(created)}-${id.slice(0, 4)}.sgf`;

export function download(name: string, type: string, contents: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadSgf(name: string, text: string): void {
  download(
    `${name.replace(/\.(sgf|gib|ngf|ug[fi])$/i, '') || 'nefes'}.sgf`,
    'application/x-go-sgf',
    text,
  );
}
