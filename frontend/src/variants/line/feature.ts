import { lazy } from 'react';
import type { Feature } from '../../app/types';

export default {
  variants: [
    {
      id: 'line',
      order: 20,
      title: 'line:title',
      colors: ['white', 'black'],
      board: lazy(() => import('./LineBoard')),
      rules: '/line-chess',
    },
  ],
  routes: [
    {
      path: '/line-chess',
      page: lazy(() => import('./RulesPage')),
      section: 'play',
      listed: { order: 50, title: 'line:title' },
    },
    { path: '/line-chess/solved', page: lazy(() => import('./SolvedPage')), section: 'play' },
  ],
  slots: {
    gameNote: [
      {
        order: 20,
        component: lazy(() => import('./LineBand')),
        when: ({ table }) => table.game.variant === 'line',
      },
    ],
  },
} satisfies Feature;
