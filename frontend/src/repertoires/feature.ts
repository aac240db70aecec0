import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/repertoires',
      page: lazy(() => import('./RepertoiresPage')),
      section: 'train',
      listed: { order: 30, title: 'app:pages.repertoires', main: true },
    },
    { path: '/repertoire/:id', page: lazy(() => import('./RepertoirePage')), section: 'train' },
    { path: '/repertoire/:id/drill', page: lazy(() => import('./DrillPage')), section: 'train' },
  ],
  slots: {
    gameNote: [
      {
        order: 30,
        component: lazy(() => import('./GameBand')),
        when: ({ table }) => table.game.status === 'finished',
      },
    ],
    reviewBand: [{ order: 10, component: lazy(() => import('./DepartureBand')) }],
    explorerAction: [{ order: 10, component: lazy(() => import('./ExplorerAction')) }],
    studyBand: [
      {
        order: 10,
        component: lazy(() => import('./StudyBand')),
        when: ({ study }) => study.repertoire !== null,
      },
    ],
    studyMenu: [
      {
        order: 10,
        component: lazy(() => import('./AdoptChoice')),
        when: ({ study }) => study.role !== 'owner',
      },
    ],
  },
} satisfies Feature;
