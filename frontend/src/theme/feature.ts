import { lazy } from 'react';
import type { Feature } from '../app/types';
import { followOwnColors } from './ownColors';

// With the first script, so that a page never shows the skin's colours before the player's own.
followOwnColors();

export default {
  routes: [{ path: '/theme', page: lazy(() => import('./ThemePage')), section: 'account' }],
} satisfies Feature;
