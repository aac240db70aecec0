import { lazy } from 'react';
import type { Feature } from '../../app/types';

export default {
  routes: [
    { path: '/classroom/:id', page: lazy(() => import('./FollowPage')), section: 'club' },
    { path: '/classroom/:id/:study', page: lazy(() => import('./PresentPage')), section: 'club' },
  ],
  slots: {
    today: [{ order: 2, component: lazy(() => import('./LessonsOn')) }],
    groupEvents: [{ order: 10, component: lazy(() => import('./LessonRow')) }],
    everywhere: [{ order: 95, component: lazy(() => import('./CallToBoard')) }],
  },
  groupTabs: [
    {
      name: 'lesson',
      order: 25,
      label: 'lesson:title',
      component: lazy(() => import('./LessonTab')),
      when: ({ group }) => group.role === 'leader' && !group.archived,
    },
  ],
} satisfies Feature;
