import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/studies',
      page: lazy(() => import('./StudiesPage')),
      section: 'games',
      listed: { order: 50, title: 'studies:title', main: true },
    },
    { path: '/study/:id', page: lazy(() => import('./StudyPage')), section: 'games' },
  ],
  groupTabs: [
    { name: 'studies', order: 40, label: 'studies:title', component: lazy(() => import('./GroupStudies')) },
  ],
  slots: { treeActions: [{ order: 10, component: lazy(() => import('./SaveAction')) }] },
} satisfies Feature;
