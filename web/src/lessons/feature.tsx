// The course for newcomers.
import type { Feature } from '../app/features';
import { CourseEntry, Invitation, RealGameAction } from './entries';

const areas = ['lessons', 'exercise'];

export default {
  routes: [
    { path: '/lessons', load: () => import('./course-screen'), areas },
    { path: '/lessons/end', load: () => import('./end-screen'), areas },
    { path: '/lesson/:name', load: () => import('./lesson-screen'), areas },
  ],
  homeEntries: [
    { section: 'resume', order: 50, Component: Invitation },
    { section: 'learn', order: 10, Component: CourseEntry },
  ],
  resultActions: [RealGameAction],
  areas: ['learn'],
} satisfies Feature;
