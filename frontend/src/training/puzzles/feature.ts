import { lazy } from 'react';
import type { Feature } from '../../app/types';

export default {
  routes: [
    {
      path: '/puzzles/:id?',
      page: lazy(() => import('./PuzzlePage')),
      section: 'train',
      listed: { order: 10, title: 'puzzles:hub.puzzles.title', main: true },
    },
    {
      path: '/daily-puzzle',
      page: lazy(() => import('./DailyPage')),
      section: 'train',
      listed: { order: 60, title: 'puzzles:hub.daily.title' },
    },
    {
      path: '/puzzle-record',
      page: lazy(() => import('./RecordPage')),
      section: 'train',
      listed: { order: 61, title: 'puzzles:hub.record.title' },
    },
    {
      path: '/drills',
      page: lazy(() => import('./DrillsPage')),
      section: 'train',
      listed: { order: 20, title: 'app:pages.mistakes', main: true },
    },
    {
      path: '/admin/puzzles',
      page: lazy(() => import('./AdminPage')),
      section: 'admin',
      listed: { order: 70, title: 'puzzles:hub.admin.title' },
    },
  ],
} satisfies Feature;
