// The form for a game's options.
import { indices } from '../board/geometry';
import { countsPrisoners, handicapLimit, switchedTo, withHandicap } from '../core/rules';
import { COLOURS, COUNTINGS, RULESETS, type Rules, type Ruleset } from '../core/types';
import { t } from '../lib/strings';
import { Choice, Stepper, Switch } from '../ui/fields';
import type { GameOptions } from './options';

export const SIZES = [9, 13, 19];
const WIDEST_KOMI = 50;
const KOMIS = indices(4 * WIDEST_KOMI + 1).map((halves) => halves / 2 - WIDEST_KOMI);

interface OptionsFormProps {
  options: GameOptions;
  onChange: (options: GameOptions) => void;
  /** False where one person plays both colours. */
  withColour?: boolean;
}

function hintFor(rules: Rules): string {
  if (rules.ruleset === 'nefes') return 'nefes';
  if (countsPrisoners(rules)) return 'territory';
  return rules.suicide ? 'suicide' : 'area';
}

export function KomiField({ komi, onChange }: { komi: number; onChange: (komi: number) => void }) {
  return (
    <Stepper
      label={t('game.option.komi')}
      hint={t('game.option.komi.hint')}
      steps={KOMIS}
      value={komi}
      onChange={onChange}
    />
  );
}

export function OptionsForm({ options, onChange, withColour = true }: OptionsFormProps) {
  const { rules } = options;
  const change = (part: Partial<Rules>) => onChange({ ...options, rules: { ...rules, ...part } });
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
      <label class="field">
        {t('game.option.ruleset')}
        <select
          class="text-input"
          onChange={(event) => change(switchedTo(rules, event.currentTarget.value as Ruleset))}
          value={rules.ruleset}
        >
          {RULESETS.map((ruleset) => (
            <option key={ruleset} value={ruleset}>
              {t(`game.ruleset.${ruleset}`)}
            </option>
          ))}
        </select>
        <small>{t(`game.ruleset.hint.${hintFor(rules)}`)}</small>
      </label>
      <Stepper
        label={t('game.option.handicap')}
        hint={t('game.option.handicap.hint')}
        steps={indices(handicapLimit(rules.size) + 1).filter((stones) => stones !== 1)}
        value={rules.handicap}
        onChange={(handicap) => change(withHandicap(rules, handicap))}
      />
      <KomiField komi={rules.komi} onChange={(komi) => change({ komi })} />
      {rules.ruleset === 'nefes' && (
        <Choice
          label={t('game.option.counting')}
          options={COUNTINGS}
          name={(counting) => t(`game.counting.${counting}`)}
          value={rules.counting}
          onChange={(counting) => change({ counting })}
        />
      )}
      {!countsPrisoners(rules) && (
        <Switch
          label={t('game.option.agreeDead')}
          hint={t('game.option.agreeDead.hint')}
          value={rules.agreeDead}
          onChange={(agreeDead) => change({ agreeDead })}
        />
      )}
    </>
  );
}
