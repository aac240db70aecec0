import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/analysis',
      page: lazy(() => import('./AnalysisPage')),
      section: 'games',
      listed: { order: 30, title: 'app:pages.analysis', main: true },
    },
  ],
} satisfies Feature;
