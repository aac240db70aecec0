import { lazy } from 'react';
import type { Feature, SlotEntry } from '../../app/types';

const DuplicateBand = lazy(() => import('./DuplicateBand'));

/** It needs an answer only while there are seats to fill. */
const band = (waiting: boolean): SlotEntry<'gameBand'> => ({
  order: 20,
  component: DuplicateBand,
  when: ({ table: { game } }) => game.variant === 'duplicate' && (game.status === 'waiting') === waiting,
});

export default {
  variants: [
    {
      id: 'duplicate',
      order: 30,
      title: 'duplicate:title',
      colors: ['north', 'south', 'east', 'west'],
      board: lazy(() => import('./DuplicateBoard')),
      rules: '/duplicate-chess',
    },
  ],
  routes: [
    {
      path: '/duplicate-chess',
      page: lazy(() => import('./RulesPage')),
      section: 'play',
      listed: { order: 60, title: 'duplicate:title' },
    },
  ],
  slots: {
    gameBand: [band(true)],
    gameNote: [band(false)],
  },
} satisfies Feature;
