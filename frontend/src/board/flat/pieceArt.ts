/** The 2D pieces, in a box of 100 by 100. */
import type { Role } from '../types';

export interface PieceArt {
  /** Filled and outlined, back to front. */
  parts: string[];
  /** A translucent band down the far side, which gives the piece its roundness. */
  shade: string;
  /** Thin lines in the contrasting colour. */
  lines: string;
}

const ball = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const collar = (top: number, half: number): string =>
  `M${50 - half} ${top}h${2 * half}a3.2 3.2 0 0 1 0 6.4h${-2 * half}a3.2 3.2 0 0 1 0-6.4z`;

const plinth = (half: number): string =>
  `M${50 - half} 89v-3a8 8 0 0 1 8-8h${2 * half - 16}a8 8 0 0 1 8 8v3z`;

const plinthShade = (half: number): string =>
  `M${38 + half} 79.5h4a6.5 6.5 0 0 1 6.5 6.5v1.5h-7c0-3-1-6-3.5-8z`;

export const PIECE_ART: Record<Role, PieceArt> = {
  p: {
    parts: [
      'M42.5 50C42.5 62 39 71 33 78H67C61 71 57.5 62 57.5 50z',
      ball(50, 33, 12.5),
      collar(44, 11.5),
      plinth(24),
    ],
    shade: `M54 23a11 11 0 0 1 0 20c5-6 5-14 0-20zM52.5 52h3.6c.4 10 3 18 8 24.5h-7c-3-7-4.4-15-4.6-24.5z${plinthShade(24)}`,
    lines: '',
  },
  r: {
    parts: [
      'M36 38C36 52 35 62 32 73H68C65 62 64 52 64 38z',
      'M27.5 16.5h11v8h6v-8h11v8h6v-8h11V32L65 39H35l-7.5-7z',
      collar(71.6, 19.5),
      plinth(28),
    ],
    shade: `M66 18h5v13.4l-6.6 6.1H60l6-6.5zM57.5 40.5h5c0 11 1 20 3.3 29.5h-6.5c-1.2-9-1.8-18-1.8-29.5z${plinthShade(28)}`,
    lines: 'M34 31.5H66',
  },
  n: {
    parts: [
      'M43 21l5-11.5 6 11z',
      'M30 78C29.5 66 38 60 44.5 53.5 46.5 51.5 47.5 49 47.5 46.5 44.5 50 39.5 51 35 52.5 32 54 30.5 58.5 26 59 21 59.5 14.5 55 15 50 15.5 46 22.5 39 26.5 32 28.5 28 31.5 24.5 35.5 22.5L35.5 10.5 45 19C65 16.5 81 34 78 57 77 65 73.5 72 71.5 78z',
      plinth(28),
    ],
    shade: `M48 20.3C66 20 79 36 76.5 57 75.5 64 72.5 70 70.5 76.5H63C65 69 68.5 63 69 55 70 40 62 27 48 25z${plinthShade(28)}`,
    lines: `M50 26C63 29 70 41 69 55 68.6 61 66.5 66 64.5 72M21 49l1.5-1.5M47.5 46.5c1.5-2 2.2-4.5 2-7${ball(35.5, 33.5, 1.1)}`,
  },
  b: {
    parts: [
      'M42.5 62C42 69 38.5 74 33 78H67C61.5 74 58 69 57.5 62z',
      'M50 18C40 26 32 35 32 45c0 6 3 10.5 7.5 13.5h21C65 55.5 68 51 68 45c0-4.5-1.7-9-4.5-13L53 45.5l-5-3.8L59.3 26.8C56.5 23.7 53.3 20.7 50 18z',
      ball(50, 13.8, 4.6),
      collar(57.5, 14),
      plinth(27),
    ],
    shade: `M63.5 34.5c5 8 4 16.5-3 21.5h-6c6-4 8.5-10 7-19zM52.5 65.5h4c1 4.5 3.5 8 6.5 11h-7c-2-3-3-7-3.5-11z${plinthShade(27)}`,
    lines: '',
  },
  q: {
    parts: [
      'M37 66C36.5 71 34 75 30 78H70C66 75 63.5 71 63 66z',
      'M33 62C30 51 24 41 17.5 31L34 44 32.5 21 44.5 40.5 50 16.5 55.5 40.5 67.5 21 66 44 82.5 31C76 41 70 51 67 62z',
      ball(16.5, 28.5, 4.2) +
        ball(32, 18.5, 4.2) +
        ball(50, 13.5, 4.4) +
        ball(68, 18.5, 4.2) +
        ball(83.5, 28.5, 4.2),
      collar(61, 18),
      plinth(29),
    ],
    shade: `M77 37.5c-4.5 7-8.5 14-11 22h-6.5c1.5-5 3.5-9 6-13zM57 69h5c.7 3 2 5.3 4 7.5h-6.5c-1.2-2-2-4.5-2.5-7.5z${plinthShade(29)}`,
    lines: 'M37 54.5Q50 50 63 54.5',
  },
  k: {
    parts: [
      'M37 66C36.5 71 34 75 30 78H70C66 75 63.5 71 63 66z',
      'M46 6.5h8l-.7 7.2 7.7-.7v8l-7.7-.7L54.5 32h-9l1.2-11.7L39 21v-8l7.7.7z',
      'M34 62C31 54 23 49 23 41c0-6 6.5-8.5 13-8 4-2.5 9-3.7 14-3.7s10 1.2 14 3.7c6.5-.5 13 2 13 8 0 8-8 13-11 21z',
      collar(61, 18),
      plinth(29),
    ],
    shade: `M67 34.5c5 .3 8.5 2.3 8.5 6.5 0 7-7 11.5-10.2 18.5H59c3-8 10.5-13 10.5-19.5 0-2-1-4-2.5-5.5zM57 69h5c.7 3 2 5.3 4 7.5h-6.5c-1.2-2-2-4.5-2.5-7.5z${plinthShade(29)}`,
    lines: 'M37.5 38c.5 7 3.5 12 5 18M62.5 38c-.5 7-3.5 12-5 18M50 36v20',
  },
};

// Pieces keep their colours in every skin: they are drawn against the squares.
export const PIECE_INKS = {
  white: { fill: '#fdf8ec', outline: '#1f2630', shade: '#b99a6659', line: '#1f2630' },
  black: { fill: '#2d3440', outline: '#0d1117', shade: '#aebfd63d', line: '#c9d2de' },
};
