// The root component: loads the screen that the address names, and holds what all screens share.
import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { Paints } from '../board/paints';
import { useObserved } from '../lib/observable';
import { storageProblem } from '../lib/storage';
import { language, t } from '../lib/strings';
import { Announcer } from '../ui/announcer';
import { Button } from '../ui/button';
import { Logo } from '../ui/logo';
import { MessagePage } from '../ui/page';
import { guardPresses } from '../ui/presses';
import { showToast, Toast } from '../ui/toast';
import type { ScreenProps } from './features';
import { currentPath, findRoute, loadRoute } from './router';

interface Shown extends ScreenProps {
  path: string;
  Screen: ComponentType<ScreenProps>;
}

function NotFound() {
  return <MessagePage title={t('common.notFound')} />;
}

function Failure({ text }: { text: string }) {
  return (
    <MessagePage title={t('common.failure')} text={text}>
      <Button onClick={() => location.reload()}>{t('common.retry')}</Button>
    </MessagePage>
  );
}

function LoadFailed() {
  return <Failure text={t('common.loadFailed')} />;
}

async function loadScreen(path: string): Promise<Shown> {
  const found = findRoute(path);
  if (!found) return { path, Screen: NotFound, params: {} };
  const [route, params] = found;
  try {
    return { path, Screen: await loadRoute(route), params };
  } catch {
    return { path, Screen: LoadFailed, params };
  }
}

function GuardedScreen({ Screen, params }: Shown) {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  return error ? <Failure text={t('common.crashed')} /> : <Screen params={params} />;
}

export function App() {
  useObserved(language);
  const path = useObserved(currentPath);
  const problem = useObserved(storageProblem);
  const [shown, setShown] = useState<Shown | null>(null);
  useLayoutEffect(guardPresses, []);

  useEffect(() => {
    void loadScreen(path).then((next) => {
      if (next.path === currentPath.get()) setShown(next);
    });
  }, [path]);

  useEffect(() => {
    if (problem) showToast(t(`common.storage.${problem}`));
  }, [problem]);

  return (
    <>
      <Paints />
      {shown && <GuardedScreen key={shown.path} {...shown} />}
      {shown?.path !== path && (
        <div class="loading" role="progressbar" aria-live="polite" aria-label={t('common.loading')}>
          <Logo breathing />
        </div>
      )}
      <Toast />
      <Announcer />
    </>
  );
}
