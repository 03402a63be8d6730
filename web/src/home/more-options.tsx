// "More": the options for the next game, folded away behind their summary.
import { defaultOptions, useGameOptions } from '../game/options';
import { OptionsForm } from '../game/options-form';
import { rulesSummary } from '../game/words';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';

export function MoreOptions() {
  const [options, setOptions] = useGameOptions();
  const usual = JSON.stringify(options) === JSON.stringify(defaultOptions());
  return (
    <details class="more">
      <summary>
        <strong>{t('home.more')}</strong>{' '}
        <small>
          {rulesSummary(options.rules)} · {t(`game.${options.colour}`)}
        </small>
        <Icon icon="down" />
      </summary>
      <div class="card more-form">
        <OptionsForm options={options} onChange={setOptions} />
        <Button kind="quiet" disabled={usual} onClick={() => setOptions(defaultOptions())}>
          {t('home.usualOptions')}
        </Button>
      </div>
    </details>
  );
}
