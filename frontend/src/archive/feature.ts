import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    { path: '/games', page: lazy(() => import('./GamesPage')), section: 'games' },
    { path: '/explorer', page: lazy(() => import('./ExplorerPage')), section: 'games' },
    { path: '/insights', page: lazy(() => import('./InsightsPage')), section: 'games' },
  ],
  slots: { today: [{ order: 30, component: lazy(() => import('./LatestReviewCard')) }] },
  hubs: [
    {
      hub: 'library',
      order: 50,
      href: '/explorer',
      icon: 'branch',
      title: 'archive:explorer.title',
      text: 'archive:explorer.hub',
    },
    {
      hub: 'train',
      order: 80,
      href: '/insights',
      icon: 'graph',
      title: 'archive:insights.title',
      text: 'archive:insights.lead',
    },
  ],
} satisfies Feature;
