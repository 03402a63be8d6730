// The host's choices: the room's games, and a tournament.
import { useState } from 'preact/hooks';
import { defaultRules, rulesForNewGame, rulesIn } from '../core/rules';
import { OptionsForm } from '../game/options-form';
import { t } from '../lib/strings';
import { ClockFields } from '../online/fields';
import { FORMATS, type Format } from '../online/room-protocol';
import { Dialog } from '../ui/dialog';
import { Choice, Switch } from '../ui/fields';
import { Form, Menu, RANKS, TextField } from './form';
import type { RoomDialogProps } from './invitation';
import { send } from './presence';
import { rankName } from './words';

function HandicapSwitch(props: { value: boolean; onChange: (value: boolean) => void }) {
  return <Switch label={t('rooms.handicaps')} hint={t('rooms.handicaps.hint')} {...props} />;
}

export function SettingsDialog({ room, onClose }: RoomDialogProps) {
  const [title, setTitle] = useState(room.title);
  const [rules, setRules] = useState(() => rulesIn(room.settings));
  const [clock, setClock] = useState(room.settings.clock);
  const [handicaps, setHandicaps] = useState(room.handicaps);
  async function save(): Promise<void> {
    const settings = { ...rulesForNewGame(rules), clock };
    if (await send({ type: 'set-room', title: title.trim(), handicaps, settings })) onClose();
  }
  return (
    <Dialog title={t('rooms.settings')} onClose={onClose}>
      <Form action={t('rooms.save')} onSubmit={save}>
        <TextField label={t('rooms.title')} value={title} onChange={setTitle} />
        <HandicapSwitch value={handicaps} onChange={setHandicaps} />
        <ClockFields clock={clock} onChange={setClock} />
        <Switch
          label={t('game.captureGo')}
          hint={t('home.captureGo.detail')}
          value={rules.firstCapture}
          onChange={(firstCapture) => setRules({ ...defaultRules(rules.size), firstCapture })}
        />
        {!rules.firstCapture && (
          <OptionsForm
            options={{ rules, colour: 'black' }}
            withColour={false}
            onChange={(options) => setRules(options.rules)}
          />
        )}
      </Form>
    </Dialog>
  );
}

export function TournamentDialog({ room, onClose }: RoomDialogProps) {
  // Fixed now, so that a second tap cannot begin a second one.
  const [tournament] = useState(room.tournament.number + 1);
  const [format, setFormat] = useState<Format>('swiss');
  const [bar, setBar] = useState(1);
  const [handicaps, setHandicaps] = useState(false);
  const begin = async () =>
    (await send({ type: 'begin-tournament', tournament, format, bar, handicaps })) && onClose();
  const hasResults = room.standings.some(({ games }) => games > 0) || room.pairings.length > 0;
  return (
    <Dialog title={t('rooms.tournament')} onClose={onClose}>
      <Form action={t('rooms.begin')} onSubmit={begin}>
        <Choice
          label={t('rooms.format')}
          hint={t(`rooms.format.${format}.hint`)}
          options={FORMATS}
          name={(option) => t(`rooms.format.${option}`)}
          value={format}
          onChange={setFormat}
        />
        {format === 'mcmahon' && (
          <Menu
            label={t('rooms.bar')}
            hint={t('rooms.bar.hint')}
            options={RANKS}
            name={rankName}
            value={bar}
            onChange={setBar}
          />
        )}
        <HandicapSwitch value={handicaps} onChange={setHandicaps} />
        {hasResults && <p class="online-private">{t('rooms.begin.clears')}</p>}
      </Form>
    </Dialog>
  );
}
