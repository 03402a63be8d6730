// Resigning, during play or marking.
import { useState } from 'preact/hooks';
import type { Colour } from '../core/types';
import { ResignDialog } from '../game/resign-dialog';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import type { Session } from './session';

export function ResignButton({ session, you }: { session: Session; you: Colour }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="tool" icon="flag" onClick={() => setAsking(true)}>
        {t('game.resign')}
      </Button>
      {asking && (
        <ResignDialog
          loser={you}
          onConfirm={() => session.act({ type: 'resign' })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
