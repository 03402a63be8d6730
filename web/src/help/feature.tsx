// The rules, tips and history of the game.
import type { Feature } from '../app/features';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';

function HelpEntry() {
  return (
    <Entry icon="book" href="#/rules" title={t('home.rules')} detail={t('home.rules.detail')} />
  );
}

export default {
  routes: [{ path: '/rules', load: () => import('./help'), areas: ['help'] }],
  homeEntries: [{ section: 'learn', order: 50, Component: HelpEntry }],
} satisfies Feature;
