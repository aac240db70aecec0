import { memo } from 'react';
import { roleOf, sideOf } from '../model/squares';
import type { PieceLetter } from '../types';
import { PIECE_ART, PIECE_INKS } from './pieceArt';

/** A piece's paths in a box of 100 by 100, for use inside an SVG. */
export const PieceShape = memo(function PieceShape({ piece, fill }: { piece: PieceLetter; fill?: string }) {
  const art = PIECE_ART[roleOf(piece)];
  const ink = PIECE_INKS[sideOf(piece)];
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      {art.parts.map((part) => (
        <path key={part} d={part} fill={fill ?? ink.fill} stroke={ink.outline} strokeWidth={3} />
      ))}
      <path d={art.shade} fill={fill ? 'var(--piece-shade)' : ink.shade} />
      {art.lines && <path d={art.lines} fill="none" stroke={ink.line} strokeWidth={2.3} />}
    </g>
  );
});
