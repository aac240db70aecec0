/**
 * The shapes in which pieces move. They offer premoves and word a refusal; they never decide what is legal.
 */
import type { PieceLetter, RefusalReason, Square } from '../types';
import type { Placement } from './placement';
import { fileOf, letterOf, rankOf, roleOf, rowsFacing, sideOf, squareOf } from './squares';

const KING_FILE = 4;

function hasShape(piece: PieceLetter, from: Square, to: Square, ranks: number): boolean {
  const across = Math.abs(fileOf(to) - fileOf(from));
  const forward = (rankOf(to) - rankOf(from)) * (sideOf(piece) === 'white' ? 1 : -1);
  const along = Math.abs(forward);
  switch (roleOf(piece)) {
    case 'k':
      return Math.max(across, along) === 1;
    case 'q':
      return across === along || across * along === 0;
    case 'r':
      return across * along === 0;
    case 'b':
      return across === along;
    case 'n':
      return ranks === 1 ? across === 2 : across * along === 2;
    case 'p': {
      const atHome = rankOf(from) === (sideOf(piece) === 'white' ? 1 : ranks - 2);
      return (forward === 1 && across <= 1) || (forward === 2 && across === 0 && atHome);
    }
  }
}

function looksLikeCastling(
  placement: Placement,
  piece: PieceLetter,
  from: Square,
  to: Square,
  ranks: number,
): boolean {
  const side = sideOf(piece);
  const home = side === 'white' ? 0 : ranks - 1;
  if (ranks === 1 || roleOf(piece) !== 'k' || rankOf(from) !== home || rankOf(to) !== home) return false;
  const twoSteps = fileOf(from) === KING_FILE && Math.abs(fileOf(to) - KING_FILE) === 2;
  return twoSteps || placement.get(to) === letterOf('r', side);
}

/** Where the piece could go after some reply: blockers may leave, and a friend may be captured. */
export function premoveTargets(placement: Placement, from: Square, ranks: number): Square[] {
  const piece = placement.get(from);
  if (!piece) return [];
  const reaches = (to: Square): boolean =>
    hasShape(piece, from, to, ranks) || looksLikeCastling(placement, piece, from, to, ranks);
  return rowsFacing('white', ranks)
    .flat()
    .filter((to) => to !== from && reaches(to));
}

function isObstructed(placement: Placement, from: Square, to: Square): boolean {
  const across = fileOf(to) - fileOf(from);
  const along = rankOf(to) - rankOf(from);
  for (let step = 1; step < Math.max(Math.abs(across), Math.abs(along)); step++) {
    if (
      placement.has(squareOf(fileOf(from) + step * Math.sign(across), rankOf(from) + step * Math.sign(along)))
    ) {
      return true;
    }
  }
  return false;
}

/** Why a move is missing from the server's list. */
export function whyRefused(
  placement: Placement,
  from: Square,
  to: Square,
  ranks: number,
  inCheck: boolean,
): RefusalReason {
  const piece = placement.get(from);
  if (!piece) return 'unknown';
  if (looksLikeCastling(placement, piece, from, to, ranks)) return 'castling';
  if (!hasShape(piece, from, to, ranks)) return 'wrongShape';
  const role = roleOf(piece);
  const occupant = placement.get(to);
  if (occupant && sideOf(occupant) === sideOf(piece)) return 'blocked';
  if (role !== 'n' && isObstructed(placement, from, to)) return 'blocked';
  if (role === 'p' && fileOf(from) === fileOf(to) && occupant) return 'blocked';
  if (role === 'p' && fileOf(from) !== fileOf(to) && !occupant) return 'pawnCapture';
  if (role === 'k') return 'attackedSquare';
  return inCheck ? 'inCheck' : 'exposesKing';
}
