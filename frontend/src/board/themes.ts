/** The boards. `surface` and `frame` matter in 3D, where the squares are stained wood, bare wood or stone. */
import type { SquareColors } from './types';

export interface BoardTheme extends SquareColors {
  frame: string;
  surface: 'stained' | 'wood' | 'stone';
}

export const BOARD_THEMES = {
  slate: { light: '#e9dfcb', dark: '#6d8299', frame: '#6e5240', surface: 'stained' },
  walnut: { light: '#e6cfa8', dark: '#966a48', frame: '#5d4232', surface: 'wood' },
  natural: { light: '#edd7ab', dark: '#bd8650', frame: '#8a5a33', surface: 'wood' },
  lichen: { light: '#e6e4cd', dark: '#83917a', frame: '#585040', surface: 'stained' },
  harbour: { light: '#dfe8e3', dark: '#4f8a91', frame: '#3c515a', surface: 'stained' },
  plum: { light: '#ecdfdc', dark: '#8f6b87', frame: '#54404b', surface: 'stained' },
  kiln: { light: '#f0ddc3', dark: '#b56c50', frame: '#5a4036', surface: 'stained' },
  frost: { light: '#f1f5f8', dark: '#9ab3c9', frame: '#56667a', surface: 'stained' },
  midnight: { light: '#9aa6bd', dark: '#55638a', frame: '#343b50', surface: 'stained' },
  marble: { light: '#eeebe4', dark: '#76827f', frame: '#383e40', surface: 'stone' },
} as const satisfies Record<string, BoardTheme>;

export type BoardThemeName = keyof typeof BOARD_THEMES;

export const BOARD_THEME_NAMES = Object.keys(BOARD_THEMES) as BoardThemeName[];
