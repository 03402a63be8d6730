// The script that a site's page includes: see docs/site.md. It puts a frame in its own place, sizes it
// as the frame asks, and fetches a record for it, as the frame may fetch nothing from other hosts.
import type { FromFrame, ToFrame } from './messages';

const script = document.currentScript as HTMLScriptElement;
const { game, puzzle, record, lang, title = 'Go' } = script.dataset;

function route(): string {
  if (record) return /#(\/shared\/.*)/.exec(record)?.[1] ?? '/framed/record';
  if (puzzle !== undefined)
    return ['', 'daily'].includes(puzzle) ? `/puzzles/${puzzle || 'next'}` : `/puzzle/${puzzle}`;
  return game ? `/framed/game/${game}` : '/';
}

const address = new URL(`embed.html#${route()}`, script.src);
if (lang) address.searchParams.set('lang', lang);

const frame = Object.assign(document.createElement('iframe'), {
  src: address.href,
  title,
  referrerPolicy: 'origin',
  allow: 'autoplay',
});
Object.assign(frame.style, {
  display: 'block',
  width: '100%',
  height: '600px',
  border: '0',
  borderRadius: '12px',
});

async function sendRecord(url: string): Promise<void> {
  const response = await fetch(url).catch(() => null);
  const message: ToFrame = {
    type: 'nefes-record',
    name: url,
    file: response?.ok ? await response.blob() : null,
  };
  frame.contentWindow?.postMessage(message, address.origin);
}

addEventListener('message', ({ source, data }: MessageEvent<FromFrame>) => {
  if (source !== frame.contentWindow) return;
  if (data.type === 'nefes-height') frame.style.height = `${data.height}px`;
  else if (record) void sendRecord(record);
});

script.after(frame);
