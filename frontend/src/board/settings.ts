/** The player's board settings, kept with the account. */
import { defineSetting } from '../api';
import { hasColors } from './colors';
import { BOARD_THEME_NAMES, type BoardThemeName } from './themes';
import type { SquareColors } from './types';

export const VIEWS = ['auto', '2d', '3d'] as const;
export const FINISHES = ['wood', 'marble'] as const;
export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export const QUALITIES = ['auto', 'high', 'medium', 'low'] as const;

export type View = (typeof VIEWS)[number];
export type Finish = (typeof FINISHES)[number];
export type Speed = (typeof SPEEDS)[number];
export type Quality = (typeof QUALITIES)[number];

export const boardSettings = {
  view: defineSetting<View>('boardView', 'auto', VIEWS),
  /** Apart from `view`, so that choosing 3D at a desk never makes a phone download it. */
  phoneView: defineSetting<View>('boardPhoneView', 'auto', VIEWS),
  theme: defineSetting<BoardThemeName>('boardTheme', 'slate', BOARD_THEME_NAMES),
  /** From the theme builder; they replace the theme's two colours. */
  ownSquares: defineSetting<SquareColors | null>('boardOwnSquares', null, (value) =>
    hasColors(value, ['light', 'dark']),
  ),
  finish: defineSetting<Finish>('boardFinish', 'wood', FINISHES),
  sitePieces: defineSetting<boolean>('boardSitePieces', true),
  quality: defineSetting<Quality>('boardQuality', 'auto', QUALITIES),
  coordinates: defineSetting<boolean>('boardCoordinates', true),
  legalMoves: defineSetting<boolean>('boardLegalMoves', true),
  lastMove: defineSetting<boolean>('boardLastMove', true),
  premoves: defineSetting<boolean>('boardPremoves', true),
  confirmation: defineSetting<boolean>('boardConfirmation', false),
  turning: defineSetting<boolean>('boardTurning', false),
  speed: defineSetting<Speed>('boardSpeed', 'normal', SPEEDS),
  sound: defineSetting<boolean>('sound', true),
  volume: defineSetting<number>('soundVolume', 60),
};

/** The settings that pages act on. */
export function useBoardSettings(): { turning: boolean } {
  return { turning: boardSettings.turning.useValue() };
}

export function chooseTheme(name: BoardThemeName): void {
  boardSettings.theme.set(name);
  if (boardSettings.ownSquares.get()) boardSettings.ownSquares.set(null);
}
