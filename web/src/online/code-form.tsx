// Typing the code of a game or of a room.
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../app/router';
import { t } from '../lib/strings';
import { useQuery } from './query';
import { Warning } from './trouble';
import { asUnknown, refusedText } from './words';

const CODE_LENGTHS = [8, 9];

export function CodeForm({ forRoom = false }: { forRoom?: boolean }) {
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState(false);
  const code = typed.replace(/\D/g, '');
  const complete = CODE_LENGTHS.includes(code.length);
  const reply = useQuery(asked && complete ? { type: 'find', code } : null);
  useLayoutEffect(() => {
    if (reply?.type === 'ok')
      navigate(reply.room ? `/room/${reply.room}` : `/online/${reply.game}`);
  }, [reply]);

  const refused = reply?.type === 'refused' && refusedText(asUnknown(reply, 'unknown-code'));
  const fault = asked && !complete ? t('online.code.length') : refused;
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        setAsked(true);
      }}
    >
      <h2>
        <label for="online-code">{t('online.code.have')}</label>
      </h2>
      <div class="online-code-form">
        <input
          id="online-code"
          class="text-input"
          inputMode="numeric"
          autocomplete="off"
          placeholder={forRoom ? '000 000 000' : '0000 0000'}
          aria-invalid={Boolean(fault)}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setAsked(false);
          }}
        />
        <button type="submit" class="button">
          {t(forRoom ? 'online.code.enter' : 'online.code.find')}
        </button>
      </div>
      {fault && <Warning text={fault} tone="bad" />}
    </form>
  );
}
