import { lazy } from 'react';
import type { Feature } from '../../app/types';

export default {
  routes: [
    {
      path: '/admin/queue',
      page: lazy(() => import('./QueuePage')),
      section: 'admin',
      listed: { order: 50, title: 'queue:title' },
    },
  ],
} satisfies Feature;
