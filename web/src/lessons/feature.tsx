// The two courses.
import type { Feature } from '../app/features';
import { CourseEntry, Invitation, RealGameAction, Resumption } from './entries';

const areas = ['lessons', 'exercise'];

export default {
  routes: [
    { path: '/lessons', load: () => import('./course-screen'), areas },
    { path: '/lessons/end', load: () => import('./end-screen'), areas },
    { path: '/lessons/end/:course', load: () => import('./end-screen'), areas },
    { path: '/lesson/:name', load: () => import('./lesson-screen'), areas },
  ],
  homeEntries: [
    { section: 'next', order: 18, Component: Invitation },
    { section: 'next', order: 40, Component: Resumption },
    { section: 'learn', order: 10, Component: CourseEntry },
  ],
  resultActions: [RealGameAction],
  areas: ['learn'],
} satisfies Feature;
