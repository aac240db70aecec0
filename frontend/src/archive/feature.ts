import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/games',
      page: lazy(() => import('./GamesPage')),
      section: 'games',
      listed: { order: 10, title: 'app:pages.games', main: true, keeps: ['clock', 'collection'] },
    },
    {
      path: '/explorer',
      page: lazy(() => import('./ExplorerPage')),
      section: 'games',
      listed: { order: 40, title: 'app:pages.explorer', main: true, keeps: ['clock', 'collection'] },
    },
    {
      path: '/insights',
      page: lazy(() => import('./InsightsPage')),
      section: 'games',
      listed: { order: 20, title: 'archive:insights.title', main: true, keeps: ['clock'] },
    },
  ],
} satisfies Feature;
