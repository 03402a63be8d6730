// The top bar's way to the study board.
import { t } from '../lib/strings';
import { IconButton } from '../ui/button';
import { type Opening, openStudy, STUDY_ICON } from './open';

export function StudyButton({ opening }: { opening: () => Opening }) {
  return (
    <IconButton
      icon={STUDY_ICON}
      label={t('study-home.open')}
      onClick={() => openStudy(opening())}
    />
  );
}
