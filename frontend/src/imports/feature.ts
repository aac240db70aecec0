import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/import',
      page: lazy(() => import('./ImportPage')),
      section: 'games',
      listed: { order: 60, title: 'imports:title' },
    },
    {
      path: '/admin/imports',
      page: lazy(() => import('./AdminPage')),
      section: 'admin',
      listed: { order: 60, title: 'imports:admin.title' },
    },
  ],
} satisfies Feature;
