import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  slots: { everywhere: [{ order: 0, component: lazy(() => import('./Offline')) }] },
} satisfies Feature;
