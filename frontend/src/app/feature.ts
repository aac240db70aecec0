import { createElement, lazy } from 'react';
import { Redirect, type RedirectProps } from 'wouter';
import type { Feature } from './types';

const opens = (to: string) => () => createElement<RedirectProps>(Redirect, { to, replace: true });

export default {
  routes: [
    { path: '/', page: lazy(() => import('./Home')), section: 'today' },
    { path: '/play', page: opens('/play/bot'), section: 'play' },
    { path: '/train', page: opens('/puzzles'), section: 'train' },
    { path: '/library', page: opens('/library/openings'), section: 'train' },
    {
      path: '/admin',
      page: opens('/admin/users'),
      section: 'admin',
      listed: { order: 90, title: 'app:nav.admin', main: true, under: 'account' },
    },
  ],
} satisfies Feature;
