import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/tournaments',
      page: lazy(() => import('./ListPage')),
      section: 'club',
      listed: { order: 20, title: 'tournaments:title', main: true },
    },
    { path: '/tournaments/new', page: lazy(() => import('./NewPage')), section: 'club' },
    { path: '/tournaments/:id/:tab?', page: lazy(() => import('./TournamentPage')), section: 'club' },
    { path: '/projector/:id', page: lazy(() => import('./ProjectorPage')), section: 'club' },
    {
      path: '/club-ratings',
      page: lazy(() => import('./RatingsPage')),
      section: 'club',
      listed: { order: 50, title: 'tournaments:ratings.title' },
    },
  ],
  slots: {
    today: [{ order: 7, component: lazy(() => import('./TodayCard')) }],
    everywhere: [{ order: 40, component: lazy(() => import('./Usher')) }],
    afterGameAction: [
      {
        order: 20,
        component: lazy(() => import('./BackAction')),
        when: ({ table: { game } }) => game.origin?.kind === 'tournament',
      },
    ],
    groupEvents: [{ order: 10, component: lazy(() => import('./GroupEvents')) }],
  },
  groupTabs: [
    {
      name: 'tournaments',
      order: 30,
      label: 'tournaments:title',
      component: lazy(() => import('./GroupTab')),
    },
  ],
} satisfies Feature;
