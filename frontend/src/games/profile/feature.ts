import { lazy } from 'react';
import type { Feature } from '../../app/types';

export default {
  routes: [
    {
      path: '/profile',
      page: lazy(() => import('./ProfilePage')),
      section: 'account',
      listed: { order: 20, title: 'profile:title', main: true },
    },
  ],
} satisfies Feature;
