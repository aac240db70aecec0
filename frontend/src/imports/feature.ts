import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    { path: '/import', page: lazy(() => import('./ImportPage')), section: 'games' },
    { path: '/admin/imports', page: lazy(() => import('./AdminPage')), section: 'admin' },
  ],
  hubs: [
    {
      hub: 'admin',
      order: 40,
      href: '/admin/imports',
      icon: 'upload',
      title: 'imports:admin.title',
      text: 'imports:admin.lead',
    },
  ],
} satisfies Feature;
