import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/notices',
      page: lazy(() => import('./NoticesPage')),
      section: 'account',
      listed: { order: 30, title: 'notices:title', main: true },
    },
    { path: '/email/confirm', page: lazy(() => import('./ConfirmPage')), section: 'account' },
    { path: '/password/forgotten', page: lazy(() => import('./ForgottenPage')), section: 'account' },
    { path: '/password/reset', page: lazy(() => import('./ResetPage')), section: 'account' },
  ],
  slots: {
    todayAside: [{ order: 3, component: lazy(() => import('./NoticesCard')) }],
    todayTab: [{ order: 10, component: lazy(() => import('./Count')) }],
    account: [{ order: 5, component: lazy(() => import('./AccountPanel')) }],
    signIn: [{ order: 10, component: lazy(() => import('./ForgottenLink')) }],
  },
} satisfies Feature;
