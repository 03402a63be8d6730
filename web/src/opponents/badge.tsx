// The portrait of an animal that the player has beaten, ringed in gold.
import { t } from '../lib/strings';
import { Icon } from '../ui/icon';
import { Portrait } from './portrait';

export function Badge({ rung }: { rung: number }) {
  return (
    <span class="animal-badge" role="img" aria-label={t('opponents.badge')}>
      <Portrait rung={rung} />
      <Icon icon="check" />
    </span>
  );
}
