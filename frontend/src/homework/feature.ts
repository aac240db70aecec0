import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    { path: '/homework/:id', page: lazy(() => import('./HomeworkPage')), section: 'club' },
    { path: '/homework/:id/marks', page: lazy(() => import('./MarksPage')), section: 'club' },
    { path: '/groups/:id/members/:member/term', page: lazy(() => import('./TermPage')), section: 'club' },
  ],
  slots: {
    groupEvents: [{ order: 20, component: lazy(() => import('./DueRows')) }],
    groupMember: [{ order: 10, component: lazy(() => import('./TermLink')) }],
  },
  groupTabs: [
    { name: 'homework', order: 20, label: 'homework:title', component: lazy(() => import('./GroupTab')) },
  ],
} satisfies Feature;
