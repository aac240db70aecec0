import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/opponents',
      page: lazy(() => import('./OpponentsPage')),
      section: 'games',
      listed: { order: 70, title: 'sync:opponents.title' },
    },
    { path: '/opponents/:id', page: lazy(() => import('./OpponentPage')), section: 'games' },
    { path: '/opponents/:id/games', page: lazy(() => import('./ShelfPage')), section: 'games' },
  ],
  slots: {
    importSources: [{ order: 10, component: lazy(() => import('./SourcesPanel')) }],
    siteSettings: [{ order: 5, component: lazy(() => import('./SyncSwitch')) }],
    studiesActions: [{ order: 50, component: lazy(() => import('./FetchStudy')) }],
  },
} satisfies Feature;
