// Form fields: one of a few, on or off, and a number changed in steps.
import { useId } from 'preact/hooks';
import { formatNumber, t } from '../lib/strings';
import { IconButton } from './button';
import './fields.css';

interface FieldProps<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
}

interface ChoiceProps<T> extends FieldProps<T> {
  options: readonly T[];
  name: (option: T) => string;
}

export function Choice<T>({ label, hint, value, onChange, options, name }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice" data-options={options.length}>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{name(option)}</span>
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

export function Switch({ label, hint, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="field field-inline">
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
      <input class="switch" type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

interface StepperProps extends FieldProps<number> {
  /** The values on offer, rising. */
  steps: readonly number[];
}

export function Stepper({ label, hint, value, onChange, steps }: StepperProps) {
  const button = (icon: 'minus' | 'plus', name: string, next: number | undefined) => (
    <IconButton
      icon={icon}
      label={name}
      disabled={next === undefined}
      onClick={() => onChange(next ?? value)}
    />
  );
  const lower = steps.findLast((step) => step < value);
  const higher = steps.find((step) => step > value);
  return (
    <div class="field field-inline">
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
      <div class="stepper" data-repeats>
        {button('minus', t('common.less', { label }), lower)}
        <output aria-label={label}>{formatNumber(value)}</output>
        {button('plus', t('common.more', { label }), higher)}
      </div>
    </div>
  );
}
