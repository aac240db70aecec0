import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [{ path: '/credits', page: lazy(() => import('./CreditsPage')), section: 'account' }],
} satisfies Feature;
