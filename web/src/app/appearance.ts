// Keeps the document's theme and language in step with the preferences and the system.

import { languageToShow } from '../lib/languages';
import { BOARDS, preferences, STONES } from '../lib/preferences';
import { switchLanguage, t } from '../lib/strings';
import { showToast } from '../ui/toast';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function applyTheme(): void {
  const { theme, board = BOARDS[0], stones = STONES[0], hidesCoordinates } = preferences.get();
  const root = document.documentElement;
  root.dataset.theme = theme === 'system' ? (systemIsDark.matches ? 'dark' : 'light') : theme;
  Object.assign(root.dataset, { board, stones, coordinates: hidesCoordinates ? 'off' : 'on' });
  const paper = getComputedStyle(root).getPropertyValue('--paper');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', paper);
}

const applyLanguage = () => switchLanguage(languageToShow(preferences.get().language));

export function followPreferences(): Promise<void> {
  systemIsDark.addEventListener('change', applyTheme);
  preferences.subscribe(() => {
    applyTheme();
    applyLanguage().catch(() => showToast(t('common.loadFailed')));
  });
  applyTheme();
  return applyLanguage();
}
