// Where a room begins: type its code, or make one.
import { useState } from 'preact/hooks';
import { navigate } from '../app/router';
import { t } from '../lib/strings';
import { CodeForm } from '../online/code-form';
import { NameField } from '../online/fields';
import { insist } from '../online/insist';
import { useConnection } from '../online/query';
import { newToken } from '../online/seats';
import { useSetup } from '../online/setup';
import { onlineOnly, useTrouble, Warning } from '../online/trouble';
import { refusedText } from '../online/words';
import { Page } from '../ui/page';
import { Form, TextField } from './form';
import { keepMembership } from './memberships';

function CreationForm() {
  const [{ name }] = useSetup();
  const [title, setTitle] = useState('');
  const [progress, setProgress] = useState<{ busy?: boolean; fault?: string }>({});

  async function create(): Promise<void> {
    const token = newToken();
    setProgress({ busy: true });
    const reply = await insist({
      type: 'create-room',
      token,
      name: name.trim(),
      title: title.trim(),
    });
    if (reply.type === 'refused') return setProgress({ fault: refusedText(reply) });
    keepMembership({ room: reply.room ?? '', token, title: title.trim() });
    if (location.hash === '#/rooms') navigate(`/room/${reply.room}`, { replace: true });
  }

  return (
    <section class="card stack">
      <h2>{t('rooms.make')}</h2>
      <small>{t('rooms.make.text')}</small>
      <Form action={t('rooms.make.action')} busy={progress.busy} onSubmit={create}>
        <TextField label={t('rooms.title')} value={title} onChange={setTitle} />
        <NameField required />
        <Warning text={progress.fault} tone="bad" />
      </Form>
    </section>
  );
}

function StartScreen() {
  const trouble = useTrouble(!useConnection().up);
  return (
    <Page title={t('online-home.rooms')}>
      <Warning text={trouble} />
      <div class="online-columns online-start">
        <CodeForm forRoom />
        <CreationForm />
      </div>
    </Page>
  );
}

export default onlineOnly(StartScreen);
