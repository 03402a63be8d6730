// The study board: a position to set up, a tree to edit, and the engine's view of it.
import type { Feature } from '../app/features';
import { t } from '../lib/strings';
import { Entry } from '../ui/entry';
import { STUDY_ICON } from './open';

function StudyEntry() {
  return (
    <Entry
      icon={STUDY_ICON}
      href="#/study"
      title={t('study-home.title')}
      detail={t('study-home.detail')}
    />
  );
}

const areas = ['study', 'review', 'records'];
const screen = (name: 'NewStudy' | 'SharedStudy' | 'StoredStudy') => async () => ({
  default: (await import('./sources'))[name],
});

export default {
  routes: [
    { path: '/study', load: screen('NewStudy'), areas },
    { path: '/study/:id', load: screen('StoredStudy'), areas },
    { path: '/study/shared/:link', load: screen('SharedStudy'), areas },
    { path: '/studies', load: () => import('./list-screen'), areas },
  ],
  homeEntries: [{ section: 'learn', order: 35, Component: StudyEntry }],
  backup: [() => import('./backup')],
  areas: ['study-home'],
} satisfies Feature;
