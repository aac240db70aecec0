import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  variants: [
    {
      id: 'duplicate',
      order: 30,
      title: 'duplicate:title',
      colors: ['north', 'south', 'east', 'west'],
      board: lazy(() => import('./DuplicateBoard')),
      rules: '/duplicate-chess',
    },
  ],
  routes: [{ path: '/duplicate-chess', page: lazy(() => import('./RulesPage')), section: 'play' }],
  hubs: [
    {
      hub: 'play',
      order: 80,
      href: '/duplicate-chess',
      icon: 'people',
      title: 'duplicate:title',
      text: 'duplicate:lead',
    },
  ],
  slots: {
    gameBand: [
      {
        order: 20,
        component: lazy(() => import('./DuplicateBand')),
        when: ({ table }) => table.game.variant === 'duplicate',
      },
    ],
  },
} satisfies Feature;
