// Asks a player whether they mean to resign.
import type { Colour } from '../core/types';
import { t } from '../lib/strings';
import { ConfirmDialog } from '../ui/dialog';

interface ResignDialogProps {
  loser: Colour;
  onConfirm: () => void;
  onClose: () => void;
}

export function ResignDialog({ loser, onConfirm, onClose }: ResignDialogProps) {
  return (
    <ConfirmDialog
      title={t('game.resign.title')}
      text={t(`game.resign.${loser}`)}
      action={t('game.resign')}
      danger
      onConfirm={onConfirm}
      onClose={onClose}
    />
  );
}
