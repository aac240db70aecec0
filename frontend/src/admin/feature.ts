import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/admin/users',
      page: lazy(() => import('./UsersPage')),
      section: 'admin',
      listed: { order: 10, title: 'admin:users.title', main: true },
    },
    {
      path: '/admin/accounts',
      page: lazy(() => import('./AccountsPage')),
      section: 'admin',
      listed: { order: 20, title: 'admin:accounts.title', main: true },
    },
    {
      path: '/admin/settings',
      page: lazy(() => import('./SettingsPage')),
      section: 'admin',
      listed: { order: 40, title: 'admin:settings.title' },
    },
    {
      path: '/admin/log',
      page: lazy(() => import('./LogPage')),
      section: 'admin',
      listed: { order: 90, title: 'admin:log.title' },
    },
  ],
} satisfies Feature;
