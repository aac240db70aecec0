import { memo } from 'react';
import { roleOf, sideOf } from '../model/squares';
import type { PieceLetter } from '../types';
import { PIECE_ART } from './pieceArt';

// Pieces keep their colours in every skin: they are drawn against the squares.
const INKS = {
  white: { fill: '#fdf8ec', outline: '#1f2630', shade: '#b99a6659', line: '#1f2630' },
  black: { fill: '#2d3440', outline: '#0d1117', shade: '#aebfd63d', line: '#c9d2de' },
};

/** A piece's paths in a box of 100 by 100, for use inside an SVG. */
export const PieceShape = memo(function PieceShape({ piece }: { piece: PieceLetter }) {
  const art = PIECE_ART[roleOf(piece)];
  const ink = INKS[sideOf(piece)];
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      {art.parts.map((part) => (
        <path key={part} d={part} fill={ink.fill} stroke={ink.outline} strokeWidth={3} />
      ))}
      <path d={art.shade} fill={ink.shade} />
      {art.lines && <path d={art.lines} fill="none" stroke={ink.line} strokeWidth={2.3} />}
    </g>
  );
});
