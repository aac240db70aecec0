import { lazy } from 'react';
import type { Feature } from '../app/types';
import type { Table } from '../games';

const seatedOnline = ({ table }: { table: Table }) => table.game.mode === 'online' && table.mine.length > 0;
const OpenReports = lazy(() => import('./OpenReports'));

export default {
  routes: [
    {
      path: '/play/quick',
      page: lazy(() => import('./QuickMatchPage')),
      section: 'play',
      listed: { order: 20, title: 'online:quick.title', main: true },
    },
    {
      path: '/play/friend',
      page: lazy(() => import('./FriendPage')),
      section: 'play',
      listed: { order: 30, title: 'app:pages.friend', main: true },
    },
    { path: '/join/:code', page: lazy(() => import('./JoinPage')), section: 'play' },
    {
      path: '/watch',
      page: lazy(() => import('./WatchPage')),
      section: 'club',
      listed: { order: 30, title: 'online:watch.title', main: true },
    },
    {
      path: '/leaderboard',
      page: lazy(() => import('./LeaderboardPage')),
      section: 'club',
      listed: { order: 40, title: 'online:leaderboard.title' },
    },
    {
      path: '/admin/reports',
      page: lazy(() => import('./ReportsPage')),
      section: 'admin',
      listed: { order: 30, title: 'app:pages.reports', main: true, badge: OpenReports },
    },
  ],
  slots: {
    everywhere: [{ order: 50, component: lazy(() => import('./Callers')) }],
    adminTab: [{ order: 10, component: OpenReports }],
    today: [{ order: 5, component: lazy(() => import('./ChallengeRows')) }],
    account: [{ order: 10, component: lazy(() => import('./BlockedPanel')) }],
    gameBand: [{ order: 10, component: lazy(() => import('./OnlineBand')), when: seatedOnline }],
    gamePanel: [
      {
        order: 10,
        component: lazy(() => import('./Chat')),
        when: (props) => seatedOnline(props) && props.table.game.seats.every((seat) => seat.name !== null),
      },
    ],
  },
} satisfies Feature;
