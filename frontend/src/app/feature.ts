import { createElement, lazy } from 'react';
import type { Feature } from './types';

const Hub = lazy(() => import('./Hub'));

export default {
  routes: [
    { path: '/', page: lazy(() => import('./Home')), section: 'today' },
    ...(['play', 'train', 'library', 'admin'] as const).map((hub) => ({
      path: `/${hub}`,
      page: () => createElement(Hub, { hub }),
      section: hub,
    })),
  ],
} satisfies Feature;
