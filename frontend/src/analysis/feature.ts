import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [{ path: '/analysis', page: lazy(() => import('./AnalysisPage')), section: 'train' }],
  hubs: [
    {
      hub: 'train',
      order: 50,
      href: '/analysis',
      icon: 'branch',
      title: 'analysis:title',
      text: 'analysis:hub',
    },
  ],
} satisfies Feature;
