// The form fields of online play: the player's name, and the clock.
import { t } from '../lib/strings';
import { Choice, Stepper } from '../ui/fields';
import { LONGEST_NAME, type Timing } from './protocol';
import { useSetup } from './setup';

const USUAL = {
  none: null,
  fischer: { type: 'fischer', main: 600, increment: 10 },
  byoyomi: { type: 'byoyomi', main: 600, period: 30, periods: 3 },
} satisfies Record<string, Timing | null>;

const KINDS = ['none', 'fischer', 'byoyomi'] as const;
const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const SECONDS = [5, 10, 15, 20, 30, 45, 60];
const PERIODS = [1, 2, 3, 4, 5, 7, 10];

export function NameField({ required = false }: { required?: boolean }) {
  const [{ name }, change] = useSetup();
  return (
    <label class="field">
      {t('online.name')}
      <input
        class="text-input"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        required={required}
        placeholder={required ? undefined : t('online.name.optional')}
        value={name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
    </label>
  );
}

function Times({ clock, onChange }: { clock: Timing; onChange: (clock: Timing) => void }) {
  const stepper = (field: string, value: number, steps: number[], unit = 1) => (
    <Stepper
      label={t(`online.clock.${field}`)}
      steps={steps}
      value={value / unit}
      onChange={(chosen) => onChange({ ...clock, [field]: chosen * unit })}
    />
  );
  return clock.type === 'fischer' ? (
    <>
      {stepper('main', clock.main, MINUTES, 60)}
      {stepper('increment', clock.increment, [0, 2, 3, ...SECONDS])}
    </>
  ) : (
    <>
      {stepper('main', clock.main, [0, ...MINUTES], 60)}
      {stepper('period', clock.period, SECONDS)}
      {stepper('periods', clock.periods, PERIODS)}
    </>
  );
}

export function ClockFields({
  clock,
  onChange,
}: {
  clock: Timing | null;
  onChange: (clock: Timing | null) => void;
}) {
  const kind = clock?.type ?? 'none';
  return (
    <>
      <Choice<(typeof KINDS)[number]>
        label={t('online.clock')}
        hint={t(`online.clock.${kind}.hint`)}
        options={KINDS}
        name={(option) => t(`online.clock.${option}`)}
        value={kind}
        onChange={(option) => onChange(USUAL[option])}
      />
      {clock && <Times clock={clock} onChange={onChange} />}
    </>
  );
}
