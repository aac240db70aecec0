import type { SquareColors } from '../board';
import { PIECE_INKS } from '../board/flat/pieceArt';
import { contrast } from './contrast';
import { tokensFor, type PageColors } from './ownColors';

export type Palette = PageColors & SquareColors;

export interface Warning {
  /** A key of the catalogue's `warnings`. */
  kind: string;
  ratio: number;
  wanted: number;
}

const FOR_TEXT = 4.5;
const FOR_PIECES = 2;
const FOR_SQUARES = 1.5;

/** The pairs of colours that are too close to tell apart. */
export function warningsFor(palette: Palette): Warning[] {
  const { light, dark, page, panel, accent } = palette;
  const faintest = tokensFor(palette)['--muted'];
  const worst = (ink: string, ...grounds: string[]): number =>
    Math.min(...grounds.map((ground) => contrast(ink, ground)));
  return [
    { kind: 'squares', ratio: contrast(light, dark), wanted: FOR_SQUARES },
    { kind: 'pieces', ratio: worst(PIECE_INKS.black.fill, light, dark), wanted: FOR_PIECES },
    { kind: 'page', ratio: contrast(faintest, page), wanted: FOR_TEXT },
    { kind: 'panel', ratio: contrast(faintest, panel), wanted: FOR_TEXT },
    { kind: 'accent', ratio: worst(accent, page, panel), wanted: FOR_TEXT },
  ].filter(({ ratio, wanted }) => ratio < wanted);
}
