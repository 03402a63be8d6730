// The form for a game's options.
import { indices } from '../board/geometry';
import { defaultsFor } from '../core/rules';
import { COLOURS, COUNTINGS, type Rules } from '../core/types';
import { t } from '../lib/strings';
import { Choice, Stepper, Switch } from '../ui/fields';
import type { GameOptions } from './options';

const SIZES = [9, 13, 19];
const WIDEST_KOMI = 50;
const KOMIS = indices(4 * WIDEST_KOMI + 1).map((halves) => halves / 2 - WIDEST_KOMI);

interface OptionsFormProps {
  options: GameOptions;
  onChange: (options: GameOptions) => void;
  /** False where one person plays both colours. */
  withColour?: boolean;
}

export function OptionsForm({ options, onChange, withColour = true }: OptionsFormProps) {
  const { rules } = options;
  const change = (part: Partial<Rules>) => onChange({ ...options, rules: { ...rules, ...part } });
  const usualKomi = (handicap: number) => defaultsFor(rules.size, handicap).komi;
  // Komi follows the handicap unless the player has set their own.
  const komiWith = (handicap: number) =>
    rules.komi === usualKomi(rules.handicap) ? usualKomi(handicap) : rules.komi;
  return (
    <>
      <Choice
        label={t('game.option.size')}
        options={SIZES}
        name={(size) => `${size}×${size}`}
        value={rules.size}
        onChange={(size) => change({ size })}
      />
      {withColour && (
        <Choice
          label={t('game.option.colour')}
          options={COLOURS}
          name={(colour) => t(`game.${colour}`)}
          value={options.colour}
          onChange={(colour) => onChange({ ...options, colour })}
        />
      )}
      <Stepper
        label={t('game.option.handicap')}
        hint={t('game.option.handicap.hint')}
        steps={indices(defaultsFor(rules.size).handicapLimit + 1).filter((stones) => stones !== 1)}
        value={rules.handicap}
        onChange={(handicap) => change({ handicap, komi: komiWith(handicap) })}
      />
      <Stepper
        label={t('game.option.komi')}
        hint={t('game.option.komi.hint')}
        steps={KOMIS}
        value={rules.komi}
        onChange={(komi) => change({ komi })}
      />
      <Choice
        label={t('game.option.counting')}
        options={COUNTINGS}
        name={(counting) => t(`game.counting.${counting}`)}
        value={rules.counting}
        onChange={(counting) => change({ counting })}
      />
      <Switch
        label={t('game.option.agreeDead')}
        hint={t('game.option.agreeDead.hint')}
        value={rules.agreeDead}
        onChange={(agreeDead) => change({ agreeDead })}
      />
    </>
  );
}
