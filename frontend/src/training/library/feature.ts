import { lazy } from 'react';
import type { Feature } from '../../app/types';

const Shelf = lazy(() => import('./Shelf'));

export default {
  routes: [
    {
      path: '/library/openings',
      page: Shelf,
      section: 'train',
      listed: { order: 70, title: 'library:openings.title' },
    },
    {
      path: '/library/classics',
      page: Shelf,
      section: 'train',
      listed: { order: 71, title: 'library:classics.title' },
    },
    {
      path: '/library/guides',
      page: Shelf,
      section: 'train',
      listed: { order: 72, title: 'library:guides.title' },
    },
    {
      path: '/library/openings/:id',
      page: lazy(() => import('./OpeningPage')),
      section: 'train',
      bare: true,
    },
    {
      path: '/library/classics/:id',
      page: lazy(() => import('./ClassicPage')),
      section: 'train',
      bare: true,
    },
    { path: '/library/guides/:id', page: lazy(() => import('./GuidePage')), section: 'train' },
  ],
} satisfies Feature;
