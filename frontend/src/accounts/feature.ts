import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/account',
      page: lazy(() => import('./AccountPage')),
      section: 'account',
      listed: { order: 10, title: 'app:pages.settings', main: true },
    },
    { path: '/sign-in', page: lazy(() => import('./SignInPage')), section: 'account' },
    { path: '/sign-up', page: lazy(() => import('./SignUpPage')), section: 'account' },
    { path: '/first-admin', page: lazy(() => import('./FirstAdminPage')), section: 'account' },
  ],
  screens: { choosePassword: lazy(() => import('./ChoosePasswordPage')) },
  slots: { everywhere: [{ order: 10, component: lazy(() => import('./Notices')) }] },
} satisfies Feature;
