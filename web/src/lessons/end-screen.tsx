// After the last lesson: praise, and the way into a first game.
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Logo } from '../ui/logo';
import { Heading } from '../ui/page';
import { FirstGames } from './first-games';
import './lessons.css';

export default function EndScreen() {
  return (
    <main class="message-page course-end">
      <Logo breathing />
      <Heading title={t('lessons.end')} />
      <p>{t('lessons.end.text')}</p>
      <div class="learn-list learn-next">
        <FirstGames />
      </div>
      <Button kind="quiet" href="#/">
        {t('common.home')}
      </Button>
    </main>
  );
}
