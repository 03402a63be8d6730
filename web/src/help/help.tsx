// The screen of rules, tips and history.
import { Diagram } from '../board/board';
import type { Scene } from '../board/scene';
import { COUNTINGS } from '../core/types';
import { t } from '../lib/strings';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { RULE_PICTURES, TIP_PICTURES } from './pictures';
import './help.css';

function Illustrated({ topic, pictures }: { topic: string; pictures: Record<string, Scene> }) {
  return (
    <section class="stack">
      <h2>{t(`help.${topic}`)}</h2>
      {Object.entries(pictures).map(([name, scene]) => (
        <div key={name} class="card help-card">
          <Diagram {...scene} />
          <h3>{t(`help.${name}`)}</h3>
          <p>{t(`help.${name}.text`)}</p>
        </div>
      ))}
    </section>
  );
}

export default function Help() {
  return (
    <Page title={t('help.title')}>
      <p class="help-lead">{t('help.lead')}</p>
      <Illustrated topic="rules" pictures={RULE_PICTURES} />
      <section class="stack">
        <h2>{t('help.countings')}</h2>
        {COUNTINGS.map((counting) => (
          <p key={counting}>
            <strong>{t(`game.counting.${counting}`)}.</strong> {t(`help.counting.${counting}`)}
          </p>
        ))}
      </section>
      <Illustrated topic="tips" pictures={TIP_PICTURES} />
      {['history', 'controls'].map((topic) => (
        <section key={topic} class="stack">
          <h2>{t(`help.${topic}`)}</h2>
          <p>{t(`help.${topic}.text`)}</p>
        </section>
      ))}
      <Button kind="primary" href="#/new/easy/first">
        {t('help.play')}
      </Button>
    </Page>
  );
}
