// Agreeing on dead stones after two passes: the count as marked, and the players' answers.
import type { Colour, Position } from '../core/types';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Prompt } from './notice';

interface MarkingPanelProps {
  position: Position;
  /** The colours that answer at this device. */
  seats: readonly Colour[];
  accepted: readonly Colour[];
  onAccept: (colour: Colour) => void;
  onResume: () => void;
}

export function MarkingPanel({ position, seats, accepted, onAccept, onResume }: MarkingPanelProps) {
  const { black, white } = position.count;
  return (
    <Prompt text={t('game.marking', { black: black.total, white: white.total })} takeFocus>
      {seats.length > 0 && <Button onClick={onResume}>{t('game.playOn')}</Button>}
      {seats.map((colour) => (
        <Button
          key={colour}
          kind={accepted.includes(colour) ? 'plain' : 'primary'}
          icon={accepted.includes(colour) ? 'check' : undefined}
          disabled={accepted.includes(colour)}
          onClick={() => onAccept(colour)}
        >
          {seats.length > 1 ? t(`game.accept.${colour}`) : t('game.accept')}
        </Button>
      ))}
    </Prompt>
  );
}
