import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/store',
      page: lazy(() => import('./StorePage')),
      section: 'account',
      listed: { order: 40, title: 'coins:store.title', main: true, needs: 'coins' },
    },
  ],
  slots: {
    everywhere: [{ order: 50, component: lazy(() => import('./Purse')) }],
    account: [{ order: 5, component: lazy(() => import('./CoinsCard')) }],
    siteSettings: [{ order: 10, component: lazy(() => import('./SponsorPanel')) }],
  },
} satisfies Feature;
