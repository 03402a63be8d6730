// The small forms of a room.
import type { ComponentChildren } from 'preact';
import { indices } from '../board/geometry';
import { t } from '../lib/strings';
import { LONGEST_NAME } from '../online/protocol';
import { rankName } from './words';

interface FormProps {
  action: string;
  busy?: boolean;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ action, busy = false, onSubmit, children }: FormProps) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit();
      }}
    >
      {children}
      <button type="submit" class="button button-primary" aria-disabled={busy || undefined}>
        {busy ? t('online.sending') : action}
      </button>
    </form>
  );
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function TextField({
  label,
  value,
  onChange,
  required,
}: FieldProps<string> & { required?: boolean }) {
  return (
    <label class="field">
      {label}
      <input
        class="text-input"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        required={required}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface MenuProps<T> extends FieldProps<T> {
  options: readonly T[];
  name: (option: T) => string;
  hint?: string;
}

export function Menu<T>({ label, hint, value, onChange, options, name }: MenuProps<T>) {
  return (
    <label class="field">
      {label}
      <select
        class="text-input"
        value={options.indexOf(value)}
        onChange={(event) => onChange(options[Number(event.currentTarget.value)] ?? value)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {name(option)}
          </option>
        ))}
      </select>
      {hint && <small>{hint}</small>}
    </label>
  );
}

/** From 30 kyu to 9 dan. */
export const RANKS = indices(40)
  .map((step) => step - 30)
  .filter((rank) => rank !== 0);

export const rankOrNone = (rank: number) => rankName(rank) || t('rooms.unranked');
