import { lazy } from 'react';
import type { Feature } from '../app/types';

export default {
  routes: [
    {
      path: '/endings',
      page: lazy(() => import('./EndingsPage')),
      section: 'train',
      listed: { order: 40, title: 'learn:endings.title', main: true },
    },
    { path: '/endings/:id', page: lazy(() => import('./EndingPage')), section: 'train', bare: true },
    {
      path: '/learn',
      page: lazy(() => import('./CoursePage')),
      section: 'train',
      listed: { order: 50, title: 'learn:course.short', main: true },
    },
    { path: '/learn/:lesson', page: lazy(() => import('./LessonPage')), section: 'train', bare: true },
  ],
} satisfies Feature;
