// The row of buttons for stepping through the game.
import { PASS } from '../core/types';
import { t } from '../lib/strings';
import { FIRST, LAST } from '../records/icons';
import type { NodeId } from '../records/sgf';
import { Button, IconButton } from '../ui/button';
import type { Cursor } from './use-cursor';

interface ControlsProps {
  cursor: Cursor;
  root: NodeId;
  territory: boolean;
  onTerritory: (shown: boolean) => void;
}

export function Controls({ cursor, root, territory, onTerritory }: ControlsProps) {
  const { parent, children, lineEnd } = cursor.node;
  const [atStart, atEnd] = [parent === undefined, children.length === 0];
  return (
    <div class="review-controls">
      <IconButton
        icon="territory"
        label={t('review.territory')}
        pressed={territory}
        onClick={() => onTerritory(!territory)}
      />
      <IconButton
        icon={FIRST}
        label={t('review.first')}
        disabled={atStart}
        onClick={() => cursor.go(root)}
      />
      <div class="review-stepper" data-repeats>
        <IconButton
          icon="back"
          label={t('review.previous')}
          disabled={atStart}
          onClick={() => cursor.step(-1)}
        />
        <IconButton
          icon="forward"
          label={t('review.next')}
          disabled={atEnd}
          onClick={() => cursor.step(1)}
        />
      </div>
      <IconButton
        icon={LAST}
        label={t('review.last')}
        disabled={atEnd}
        onClick={() => cursor.go(lineEnd)}
      />
      <Button kind="quiet" onClick={() => cursor.play(PASS)}>
        {t('game.pass')}
      </Button>
    </div>
  );
}
