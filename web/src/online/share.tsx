// Handing a link on: as a QR code, by copying it, or through the device's share sheet.
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { copyFrom, opensOnlyHere, shareLink } from '../lib/sharing';
import { language, t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Button, ButtonRow, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useConfig } from './config';
import { COPY, LINK, SEND } from './icons';
import type { Seat } from './seats';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

/** The address that links begin with, and whether it leads nowhere from another device. */
export function useSite(): { base: string; isLocal: boolean } {
  const base = useConfig()?.invitationBase ?? location.origin + location.pathname;
  return { base, isLocal: opensOnlyHere(base) };
}

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: QUIET_ZONE }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="online-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('online.qr')}>
      <path d={squares.join('')} />
    </svg>
  );
}

function LocalWarning() {
  return (
    <div class="online-local">
      <strong>{t('online.local')}</strong>
      <p>{t('online.local.lan')}</p>
      <code>nefes serve --lan</code>
      <p>{t('online.local.internet')}</p>
      <code>nefes serve --public-url https://…</code>
    </div>
  );
}

/** The query lets a messenger, which never sees the route, show the link as an invitation. */
export const linkTo = (base: string, path: string, invites: boolean) =>
  `${base}${invites ? `?invite=${language.get()}` : ''}#${path}`;

interface SharedLinkProps {
  /** A route of this page. */
  path: string;
  label: string;
  invites?: boolean;
}

export function SharedLink({ path, label, invites = false }: SharedLinkProps) {
  const { base, isLocal } = useSite();
  const url = linkTo(base, path, invites);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  function copy(): void {
    const done = copyFrom(field.current);
    setCopied(done);
    announce(done ? t('online.copied') : t('online.copy.byHand'));
  }

  return (
    <>
      {isLocal ? <LocalWarning /> : <QrCode text={url} />}
      <input
        ref={field}
        class="text-input online-link"
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      {copied === false && <small>{t('online.copy.byHand')}</small>}
      <ButtonRow>
        <Button kind="primary" icon={copied ? 'check' : COPY} onClick={copy}>
          {copied ? t('online.copied') : t('online.copy')}
        </Button>
        {'share' in navigator && (
          <Button icon={SEND} onClick={() => shareLink(url, copy)}>
            {t('online.share')}
          </Button>
        )}
      </ButtonRow>
    </>
  );
}

export function SeatDialog({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  return (
    <Dialog title={t('online.seat')} onClose={onClose}>
      <p class="online-private">{t('online.seat.text')}</p>
      <SharedLink path={`/online/${seat.game}/seat/${seat.token}`} label={t('online.seat.link')} />
    </Dialog>
  );
}

/** The link for watchers. The private one is a step further, so that nobody sends it by mistake. */
export function LinksButton({ game, seat }: { game: string; seat?: Seat }) {
  const [shown, setShown] = useState<'watch' | 'seat' | null>(null);
  const close = () => setShown(null);
  return (
    <>
      <IconButton icon={LINK} label={t('online.links')} onClick={() => setShown('watch')} />
      {shown === 'watch' && (
        <Dialog title={t('online.links')} onClose={close}>
          <p>{t('online.watch.text')}</p>
          <SharedLink path={`/online/${game}`} label={t('online.watch.link')} />
          {seat && <Button onClick={() => setShown('seat')}>{t('online.seat')}</Button>}
        </Dialog>
      )}
      {shown === 'seat' && seat && <SeatDialog seat={seat} onClose={close} />}
    </>
  );
}
