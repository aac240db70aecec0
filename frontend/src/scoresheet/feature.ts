import type { Feature } from '../app/types';

const colors = ['white', 'black'];

export default {
  variants: [
    { id: 'standard', order: 0, title: 'scoresheet:variants.standard', colors },
    { id: 'chess960', order: 10, title: 'scoresheet:variants.chess960', colors },
  ],
} satisfies Feature;
