// The preset phrases: choosing one, and showing one in the reader's language.
import { useEffect, useState } from 'preact/hooks';
import { oneOf } from '../lib/guards';
import { t } from '../lib/strings';
import { announce } from '../ui/announcer';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { CHAT } from './icons';
import { useInSight } from './in-sight';
import { PHRASES, type Phrase } from './protocol';
import type { Session } from './session';

const SHOWN_MS = 8000;

export const isPhrase = oneOf(PHRASES);

/** It goes once it has been in sight for a while, so it waits for a player in another tab. */
export function Bubble({ phrase, speaker }: { phrase: Phrase; speaker: string }) {
  const gone = useInSight(phrase, SHOWN_MS);
  const text = t(`online.phrase.${phrase}`);
  useEffect(() => announce(`${speaker}: ${text}`), []);
  return gone ? null : <span class="online-bubble">{text}</span>;
}

export function SayButton({ session, small }: { session: Session; small?: boolean }) {
  const [open, setOpen] = useState(false);
  const label = t('online.say');
  function say(phrase: Phrase): void {
    setOpen(false);
    session.act({ type: 'say', phrase });
  }
  return (
    <>
      {small ? (
        <IconButton icon={CHAT} label={label} onClick={() => setOpen(true)} />
      ) : (
        <Button kind="tool" icon={CHAT} onClick={() => setOpen(true)}>
          {label}
        </Button>
      )}
      {open && (
        <Dialog title={t('online.say.title')} onClose={() => setOpen(false)}>
          <div class="online-phrases">
            {PHRASES.map((phrase) => (
              <Button key={phrase} onClick={() => say(phrase)}>
                {t(`online.phrase.${phrase}`)}
              </Button>
            ))}
          </div>
          <small>{t('online.say.text')}</small>
        </Dialog>
      )}
    </>
  );
}
