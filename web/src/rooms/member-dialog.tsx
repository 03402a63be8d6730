// What the host can do about one member.
import { useState } from 'preact/hooks';
import { t } from '../lib/strings';
import { Button, ButtonRow } from '../ui/button';
import { ConfirmDialog, Dialog } from '../ui/dialog';
import { Switch } from '../ui/fields';
import { Form, Menu, RANKS, rankOrNone, TextField } from './form';
import type { RoomDialogProps } from './invitation';
import { send } from './presence';
import { nameIn } from './words';

export function MemberDialog({ room, member, onClose }: RoomDialogProps & { member: number }) {
  const [{ name, rank, plays }, setDraft] = useState({
    name: '',
    rank: 0,
    plays: true,
    ...room.members[member],
  });
  const [asked, ask] = useState<'remove-member' | 'hand-over' | null>(null);
  const change = (part: object) => setDraft({ name, rank, plays, ...part });
  const save = async () =>
    (await send({ type: 'set-member', member, name: name.trim(), rank, plays })) && onClose();
  if (asked)
    return (
      <ConfirmDialog
        title={nameIn(room, member)}
        text={t(`rooms.${asked}.text`)}
        action={t(`rooms.${asked}`)}
        danger
        onConfirm={() => send({ type: asked, member })}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={nameIn(room, member)} onClose={onClose}>
      <Form action={t('rooms.save')} onSubmit={save}>
        <TextField
          label={t('rooms.name')}
          required
          value={name}
          onChange={(typed) => change({ name: typed })}
        />
        <Menu
          label={t('rooms.rank')}
          hint={t('rooms.rank.hint')}
          options={[0, ...RANKS]}
          name={rankOrNone}
          value={rank}
          onChange={(chosen) => change({ rank: chosen })}
        />
        <Switch
          label={t('rooms.plays')}
          value={plays}
          onChange={(chosen) => change({ plays: chosen })}
        />
      </Form>
      {member !== room.host && (
        <ButtonRow>
          <Button onClick={() => ask('hand-over')}>{t('rooms.hand-over')}</Button>
          <Button onClick={() => ask('remove-member')}>{t('rooms.remove-member')}</Button>
        </ButtonRow>
      )}
    </Dialog>
  );
}
