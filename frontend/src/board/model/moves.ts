/** Finds moves in the server's list: by the two squares of a gesture, or by typed text. */
import type { BoardArrow, BoardMove, Square } from '../types';

export const originOf = (move: BoardMove): Square => move.uci.slice(0, 2);
export const targetOf = (move: BoardMove): Square => move.uci.slice(2, 4);
export const promotionOf = (move: BoardMove): string => move.uci.slice(4);
export const isCastling = (move: BoardMove): boolean => move.san.startsWith('O-O');
export const isCapture = (move: BoardMove): boolean => move.changes.some(({ to }) => !to);

export function arrowOf(uci: string, kind: BoardArrow['kind']): BoardArrow {
  return { from: uci.slice(0, 2), to: uci.slice(2, 4), kind };
}

/** A king castles by going to its square or onto its rook. */
function castlingTargets(move: BoardMove): Square[] {
  if (!isCastling(move)) return [];
  return [move.changes[0]?.to, move.changes[1]?.from].flatMap((to) =>
    to && to !== originOf(move) ? [to] : [],
  );
}

/** Several moves for a promotion. A plain king's step wins over Chess960 castling to the same square. */
export function movesBetween<Move extends BoardMove>(
  legal: readonly Move[],
  from: Square,
  to: Square,
): Move[] {
  const own = legal.filter((move) => originOf(move) === from);
  const exact = own.filter((move) => targetOf(move) === to);
  return exact.length > 0 ? exact : own.filter((move) => castlingTargets(move).includes(to));
}

function plain(text: string): string {
  return text
    .replace(/e\.?p\.?$/i, '')
    .replace(/[\sx:=+#!?()\u2010-\u2015-]/gi, '')
    .replace(/0/g, 'O');
}

/** The ways to write a move other than its SAN and UCI: with more or less of its origin, or without its promotion. */
function spellings(move: BoardMove): string[] {
  const from = originOf(move);
  const letter = move.changes[0]?.piece.toUpperCase() ?? '';
  const pawn = letter === 'P';
  const origins = pawn
    ? [from, from.charAt(0)]
    : [from, from.charAt(0), from.charAt(1), ''].map((at) => letter + at);
  const stems = isCastling(move)
    ? castlingTargets(move).map((to) => from + to)
    : origins.map((at) => at + targetOf(move));
  const promotion = promotionOf(move).toUpperCase();
  return promotion
    ? [...stems, plain(move.san).slice(0, -1), ...stems.map((stem) => stem + promotion)]
    : stems;
}

/** The moves that the text may mean. Case matters only where it tells two moves apart, like `bxc3` and `Bxc3`. */
export function matchTyped<Move extends BoardMove>(legal: readonly Move[], text: string): Move[] {
  const wanted = plain(text.trim().replace(/^\d+\.+/, ''));
  const standard = (move: Move): string[] => [plain(move.san), move.uci];
  const exactly = (written: string): boolean => written === wanted;
  // A capital B is a bishop for certain, and must not be taken for the b-pawn.
  const anyCase = (written: string): boolean =>
    written.toLowerCase() === wanted.toLowerCase() && !(/^B[a-h]/.test(wanted) && written.startsWith('b'));
  for (const same of [exactly, anyCase]) {
    for (const forms of [standard, spellings]) {
      const found = legal.filter((move) => forms(move).some(same));
      if (found.length > 0) return found;
    }
  }
  return [];
}
