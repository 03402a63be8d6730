// The first screen: a welcome, and whatever ways to play and learn the features offer.
import { contributions, type HomeSection } from '../app/features';
import { Diagram } from '../board/board';
import { drawnScene } from '../board/scene';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../lib/languages';
import { prefer } from '../lib/preferences';
import { site } from '../lib/site';
import { language, t } from '../lib/strings';
import { Icon } from '../ui/icon';
import { Logo } from '../ui/logo';
import { Heading } from '../ui/page';
import { PreferencesButton } from '../ui/preferences-dialog';
import { MoreOptions } from './more-options';
import './home.css';

const PICTURE = drawnScene([
  '. . . . . . . . .',
  '. . . . O X . . .',
  '. . O . O X . . .',
  '. . . O X . X . .',
  '. . . O X . . . .',
  '. . O X . . . . .',
  '. . O X . X O . .',
  '. . . O X . . . .',
  '. . . . . . . . .',
]);

function Entries({ section }: { section: HomeSection }) {
  const entries = contributions('homeEntries')
    .filter((entry) => entry.section === section)
    .sort((a, b) => a.order - b.order);
  return (
    <>
      {entries.map(({ Component }, index) => (
        <Component key={index} />
      ))}
    </>
  );
}

function LanguageSwitch() {
  return (
    <label class="language-switch">
      <Icon icon="globe" />
      <span aria-hidden="true">{language.get().toUpperCase()}</span>
      <select
        aria-label={t('common.language')}
        value={language.get()}
        onChange={(event) => prefer({ language: event.currentTarget.value as Language })}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {LANGUAGE_NAMES[code]}
          </option>
        ))}
      </select>
    </label>
  );
}

export default function Home() {
  return (
    <main class="home">
      <div class="home-bar">
        <Logo />
        <span class="wordmark">{site.name}</span>
        <LanguageSwitch />
        <PreferencesButton />
      </div>
      <div class="hero">
        <div class="hero-text">
          <Heading title={t('home.title')} tabTitle={t('home.tab')} />
          <p>{t('home.tagline')}</p>
        </div>
        <div class="hero-board">
          <Diagram {...PICTURE} />
        </div>
      </div>
      <div class="home-ways">
        <div class="home-list home-standing">
          <Entries section="standing" />
        </div>
        <div class="home-next">
          <Entries section="next" />
        </div>
        <section class="home-list">
          <h2>{t('home.computer')}</h2>
          <Entries section="computer" />
        </section>
        <section class="home-list">
          <h2>{t('home.friend')}</h2>
          <Entries section="friend" />
        </section>
        <MoreOptions />
        <section class="home-list">
          <h2>{t('home.learn')}</h2>
          <Entries section="learn" />
        </section>
        <Entries section="foot" />
      </div>
    </main>
  );
}
