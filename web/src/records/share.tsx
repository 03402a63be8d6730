// The dialog that gives a game's link.
import { useRef, useState } from 'preact/hooks';
import { copyFrom, opensOnlyHere, shareLink } from '../lib/sharing';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Button, ButtonRow } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { LINK } from './icons';
import './records.css';

interface ShareProps {
  link: string;
  /** The route that opens it, and what is said of it; by default, those of a game's review. */
  route?: string;
  text?: string;
  onClose: () => void;
}

export function ShareDialog({
  link,
  route = 'shared',
  text = t('records.share.text'),
  onClose,
}: ShareProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  const url = `${location.href.split(/[?#]/)[0]}#/${route}/${link}`;

  function copy(): void {
    if (!copyFrom(field.current)) return;
    setCopied(true);
    announce(t('records.share.copied'));
  }

  return (
    <Dialog title={t('records.share')} onClose={onClose}>
      <p>{text}</p>
      {opensOnlyHere(url) && <small>{t('records.share.local')}</small>}
      <textarea
        ref={field}
        class="records-text"
        rows={3}
        readOnly
        value={url}
        aria-label={t('records.share.link')}
      />
      <ButtonRow>
        {'share' in navigator && (
          <Button onClick={() => shareLink(url, copy)}>{t('records.share.send')}</Button>
        )}
        <Button kind="primary" icon={copied ? 'check' : LINK} onClick={copy}>
          {copied ? t('records.share.copied') : t('records.share.copy')}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
