// After a course's last lesson: praise, and the way on.
import type { ScreenProps } from '../app/features';
import { t } from '../lib/strings';
import { AllOpponents } from '../opponents/entries';
import { PuzzlesEntry } from '../puzzles/entries';
import { Button } from '../ui/button';
import { Logo } from '../ui/logo';
import { Heading } from '../ui/page';
import { FirstGames } from './first-games';
import './lessons.css';

export default function EndScreen({ params: { course } }: ScreenProps) {
  const key = course ? 'lessons.end.2' : 'lessons.end';
  return (
    <main class="message-page course-end">
      <Logo breathing />
      <Heading title={t(key)} />
      <p>{t(`${key}.text`)}</p>
      <div class="learn-list learn-next">
        {course ? (
          <>
            <PuzzlesEntry />
            <AllOpponents />
          </>
        ) : (
          <FirstGames />
        )}
      </div>
      <Button kind="quiet" href="#/">
        {t('common.home')}
      </Button>
    </main>
  );
}
