// The bar at the top of every screen, and the layouts of screens that scroll.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { errandFrom } from '../lib/errand';
import { useObserved } from '../lib/observable';
import { isFramed, site } from '../lib/site';
import { t } from '../lib/strings';
import { Button, ButtonRow, IconButton } from './button';
import { Logo } from './logo';
import { PreferencesButton } from './preferences-dialog';
import './page.css';

/** The screen's heading. It names the tab, and takes the focus so that a new screen is announced. */
export function Heading({ title, tabTitle = title }: { title: string; tabTitle?: string }) {
  const element = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${tabTitle} · ${site.name}`;
  }, [tabTitle]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A frame must not take the focus from the page around it.
    if (!isFramed || document.hasFocus()) element.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={element} tabIndex={-1}>
      {title}
    </h1>
  );
}

export interface TopBarProps {
  title: string;
  /** The browser tab's title, where it should say more, such as whose turn it is. */
  tabTitle?: string;
  subtitle?: string;
  /** Where the back arrow leads; the first screen by default. */
  back?: string;
  /** Icon buttons before the settings button. */
  tools?: ComponentChildren;
  /** Fields at the top of the settings dialog. */
  settings?: ComponentChildren;
}

export function TopBar({ title, tabTitle, subtitle, back = '#/', tools, settings }: TopBarProps) {
  const origin = useObserved(errandFrom);
  const isAway = origin !== null && !location.hash.startsWith(`#${origin}`);
  return (
    <div class="top-bar">
      <IconButton icon="back" label={t('common.back')} href={isAway ? `#${origin}` : back} />
      <div class="top-bar-title">
        <Heading title={title} tabTitle={tabTitle} />
        {subtitle && <small>{subtitle}</small>}
      </div>
      {tools}
      <PreferencesButton>{settings}</PreferencesButton>
    </div>
  );
}

export function Page({ children, ...bar }: TopBarProps & { children: ComponentChildren }) {
  return (
    <main class="page">
      <TopBar {...bar} />
      {children}
    </main>
  );
}

interface MessagePageProps {
  title: string;
  text?: string;
  /** Buttons, shown before the way home. */
  children?: ComponentChildren;
}

export function MessagePage({ title, text, children }: MessagePageProps) {
  return (
    <main class="message-page">
      <Logo />
      <Heading title={title} />
      {text && <p>{text}</p>}
      <ButtonRow>
        {children}
        <Button kind="primary" href="#/">
          {t('common.home')}
        </Button>
      </ButtonRow>
    </main>
  );
}
