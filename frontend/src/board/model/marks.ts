/**
 * Everything that is painted on the squares, as SVG path data. The 2D view writes the paths into an SVG and the 3D view
 * onto the board's surface, so the two cannot differ. Paths are in hundredths of a square, as White sees the board.
 */
import type { BoardArrow, BoardCircle, PenColor, Square } from '../types';
import { isCastling, originOf, targetOf } from './moves';
import { centreOf, facing, fileOf, rankOf, type Point } from './squares';
import { targetsOf, type BoardState } from './state';

export const UNITS = 100;

export interface Mark {
  kind: string;
  square: Square;
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
}

type Style = Omit<Mark, 'kind' | 'square'>;

// Fixed rather than the skin's: they are chosen against the squares, not against the page.
const COPPER = '#c2561a';
const TEAL = '#087f80';
const RED = '#dc2436';
const INK = '#16202c';
const HALO = '#ffffff8c';

const OUTLINE = 'M4 4H96V96H4Z';
const ring = (radius: number): string =>
  `M${50 - radius} 50a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
const diamond = (reach: number): string =>
  `M50 ${50 - reach}L${50 + reach} 50L50 ${50 + reach}L${50 - reach} 50Z`;

const STYLES = {
  last: [
    { path: 'M0 0H100V100H0Z', fill: '#f0a0554d' },
    { path: 'M4 24V4H24M76 4H96V24M96 76V96H76M24 96H4V76', stroke: COPPER, width: 5.5 },
  ],
  check: [{ path: ring(45), fill: '#dc243659', stroke: RED, width: 6.5 }],
  highlight: [{ path: ring(45), fill: '#5cc4c059', stroke: TEAL, width: 6 }],
  selected: [{ path: OUTLINE, fill: '#5cc4c059', stroke: TEAL, width: 6 }],
  landing: [{ path: OUTLINE, fill: '#5cc4c073', stroke: '#ffffffd9', width: 5 }],
  target: [{ path: diamond(15), fill: TEAL, stroke: HALO, width: 2 }],
  capture: [
    { path: diamond(47), stroke: HALO, width: 9 },
    { path: diamond(47), fill: '#5cc4c04d', stroke: TEAL, width: 5.5 },
  ],
  premove: [{ path: OUTLINE, fill: '#16202c24', stroke: INK, width: 5, dash: [14, 9] }],
  cursor: [
    { path: OUTLINE, stroke: INK, width: 8 },
    { path: OUTLINE, stroke: '#ffffff', width: 3.5 },
  ],
} satisfies Record<string, Style[]>;

export const PEN_COLORS: Record<PenColor, string> = {
  green: '#2f8f2fd9',
  red: '#dc2436d9',
  yellow: '#e0a000e6',
  blue: '#2557d6d9',
};

const ARROW_COLORS: Record<BoardArrow['kind'], string> = {
  ...PEN_COLORS,
  hint: '#0a9494d9',
  best: '#0a9494d9',
  line: '#0a949480',
  played: '#d4661fd9',
  threat: '#dc2436cc',
};

const STAR: Style = {
  path: 'M50 14L60 39L87 41L66 58L73 84L50 70L27 84L34 58L13 41L40 39Z',
  fill: '#f6c744',
  stroke: INK,
  width: 3,
};

const ARROW = { gap: 26, shaft: 7.5, headWidth: 22, headLength: 36, short: 8 };

/** The top left corner of a square, in path units. */
export function cornerOf(square: Square, ranks: number): Point {
  return { x: fileOf(square) * UNITS, y: (ranks - 1 - rankOf(square)) * UNITS };
}

export function squareMarks(
  kind: keyof typeof STYLES,
  squares: readonly (Square | null | undefined)[],
): Mark[] {
  return squares.flatMap((square) =>
    square ? STYLES[kind].map((style) => ({ kind, square, ...style })) : [],
  );
}

export function arrowMarks(arrows: readonly BoardArrow[]): Mark[] {
  return arrows
    .filter(({ from, to }) => from !== to)
    .map(({ from, to, kind }) => {
      const start = facing(centreOf(from), 'white', 0);
      const end = facing(centreOf(to), 'white', 0);
      const span = Math.hypot(end.x - start.x, end.y - start.y);
      const [dx, dy] = [(end.x - start.x) / span, (end.y - start.y) / span];
      const at = (along: number, aside: number): string =>
        `${(50 + dx * along - dy * aside).toFixed(1)} ${(50 + dy * along + dx * aside).toFixed(1)}`;
      const tip = span * UNITS - ARROW.short;
      const neck = tip - ARROW.headLength;
      const flank = (side: number): string[] => [
        at(ARROW.gap, side * ARROW.shaft * 0.6),
        at(neck, side * ARROW.shaft),
        at(neck, side * ARROW.headWidth),
      ];
      const path = `M${[...flank(1), at(tip, 0), ...flank(-1).reverse()].join('L')}Z`;
      return {
        kind: `arrow-${kind}`,
        square: from,
        path,
        fill: ARROW_COLORS[kind],
        stroke: HALO,
        width: 1.5,
      };
    });
}

export function circleMarks(circles: readonly BoardCircle[]): Mark[] {
  return circles.map(({ square, kind }) => ({
    kind: `circle-${kind}`,
    square,
    ...(kind === 'star' ? STAR : { path: ring(45), stroke: PEN_COLORS[kind], width: 8 }),
  }));
}

export interface MarkOptions {
  lastMove: boolean;
  legalMoves: boolean;
  highlights: readonly Square[];
}

/** The marks that lie under the pieces, lowest first. */
export function marksOf(state: BoardState, options: MarkOptions): Mark[] {
  const { input, selected, hovered, placement, premove, promotion, unconfirmed } = state;
  const last = unconfirmed ?? (options.lastMove ? input.lastMove : null);
  const targets = targetsOf(state);
  const visible = options.legalMoves ? targets : [];
  const captures = (square: Square): boolean =>
    placement.has(square) ||
    input.legal.some((move) => move.uci === `${selected}${square}` && move.changes.some(({ to }) => !to));
  const lands = selected && hovered && hovered !== selected && (state.drag || targets.includes(hovered));
  return [
    ...squareMarks(
      'last',
      last ? [originOf(last), isCastling(last) ? last.changes[0]?.to : targetOf(last)] : [],
    ),
    ...squareMarks('check', [unconfirmed ? unconfirmed.check : input.check]),
    ...squareMarks('highlight', options.highlights),
    ...squareMarks('premove', [premove?.from, premove?.to]),
    ...squareMarks('selected', [selected, promotion?.to, state.stroke?.from]),
    ...squareMarks('landing', [lands ? hovered : state.stroke?.to]),
    ...visible.flatMap((square) => squareMarks(captures(square) ? 'capture' : 'target', [square])),
    ...squareMarks('cursor', [state.cursor]),
  ];
}
