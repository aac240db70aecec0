import { lazy } from 'react';
import type { Feature } from '../../app/types';
import type { GameCard } from '../../scoresheet';
import type { Table } from './useTable';

declare module '../../app/types' {
  interface Slots {
    /** Bands on a game's scoresheet, under its moves. */
    gameBand: { table: Table };
    /** Bands under the moves, for what needs no answer. */
    gameNote: { table: Table };
    /** Under the result of a finished game that an engine can follow. */
    gameSummary: { game: GameCard };
    /** Panels under the scoresheet. */
    gamePanel: { table: Table };
  }
}

export default {
  routes: [
    { path: '/game/:id', page: lazy(() => import('./GamePage')), section: 'play' },
    {
      path: '/play/bot',
      page: lazy(() => import('./setup/BotSetup')),
      section: 'play',
      listed: { order: 10, title: 'app:pages.bots', main: true },
    },
    {
      path: '/play/local',
      page: lazy(() => import('./setup/LocalSetup')),
      section: 'play',
      listed: { order: 40, title: 'app:pages.local', main: true },
    },
  ],
  slots: {
    today: [{ order: 10, component: lazy(() => import('./OngoingRows')) }],
    preferences: [
      {
        order: 10,
        component: lazy(() => import('./setup/switches').then(({ HelpSwitch }) => ({ default: HelpSwitch }))),
      },
    ],
  },
} satisfies Feature;
