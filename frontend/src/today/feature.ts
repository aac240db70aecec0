import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  screens: { today: lazy(() => import('./Today')) },
  slots: {
    preferences: [{ order: 60, component: lazy(() => import('./ListedSwitch')) }],
    gameBand: [
      {
        order: 40,
        component: lazy(() => import('./GameBand')),
        when: ({ table }) => table.game.status !== 'playing' && location.search.includes('plan='),
      },
    ],
  },
} satisfies Feature;
