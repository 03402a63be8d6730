// Starts the page.
import './ui/base.css';
import features from 'nefes:features';
import { render } from 'preact';
import { App } from './app/app';
import { followPreferences } from './app/appearance';
import { contributions, installFeatures } from './app/features';
import { loadEarlyCore } from './core/load';
import { site } from './lib/site';
import { loadAreas, t } from './lib/strings';

/** In two languages, as the translations may be what failed to arrive. */
const NOT_LOADED = 'Səhifə yüklənmədi, onu yeniləyin. The page did not load; please reload it.';

const NOT_ALLOWED =
  'Bu sayta oyunu göstərmək icazəsi verilməyib. This site is not allowed to show the game.';

/** A static host sends no header about framing, so an exported page checks for itself. */
function mayShow(): boolean {
  if (!site.embedders || top === self) return true;
  const around = location.ancestorOrigins?.[0] ?? document.referrer;
  return site.embedders.split(' ').some((origin) => `${around}/`.startsWith(`${origin}/`));
}

async function start(root: HTMLElement): Promise<void> {
  const explain = (text: string) => render(<p class="message-page">{text}</p>, root);
  if (!mayShow()) return explain(NOT_ALLOWED);
  installFeatures(features);
  const [core, ...words] = await Promise.allSettled([
    loadEarlyCore(),
    followPreferences(),
    loadAreas(['common', 'game', ...contributions('areas')]),
  ]);
  if (words.some(({ status }) => status === 'rejected')) explain(NOT_LOADED);
  else if (core.status === 'fulfilled') render(<App />, root);
  else explain(core.reason instanceof TypeError ? t('common.loadFailed') : t('common.oldBrowser'));
}

void start(document.getElementById('app') ?? document.body);
