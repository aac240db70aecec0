/** Squares and the plane they lie in. One unit is one square, and a1's outer corner is the origin. */
import type { PieceLetter, Role, Side, Square } from '../types';

export const FILES = 8;
export const FILE_LETTERS = 'abcdefgh';

export interface Point {
  x: number;
  y: number;
}

export const fileOf = (square: Square): number => FILE_LETTERS.indexOf(square.charAt(0));
export const rankOf = (square: Square): number => Number(square.charAt(1)) - 1;
export const squareOf = (file: number, rank: number): Square => `${FILE_LETTERS.charAt(file)}${rank + 1}`;
export const centreOf = (square: Square): Point => ({ x: fileOf(square) + 0.5, y: rankOf(square) + 0.5 });
export const isLight = (square: Square): boolean => (fileOf(square) + rankOf(square)) % 2 === 1;

export function squareAt({ x, y }: Point, ranks: number): Square | null {
  return x >= 0 && x < FILES && y >= 0 && y < ranks ? squareOf(Math.floor(x), Math.floor(y)) : null;
}

export function distance(a: Square, b: Square): number {
  return Math.hypot(fileOf(a) - fileOf(b), rankOf(a) - rankOf(b));
}

/** From board to picture coordinates, which start at the top left. It is its own inverse. */
export function facing({ x, y }: Point, orientation: Side, ranks: number): Point {
  return orientation === 'white' ? { x, y: ranks - y } : { x: FILES - x, y };
}

/** The squares as a player sees them: top row first, left to right. */
export function rowsFacing(orientation: Side, ranks: number): Square[][] {
  return Array.from({ length: ranks }, (_, row) =>
    Array.from({ length: FILES }, (_, column) =>
      orientation === 'white' ? squareOf(column, ranks - 1 - row) : squareOf(FILES - 1 - column, row),
    ),
  );
}

export const sideOf = (piece: PieceLetter): Side => (piece === piece.toUpperCase() ? 'white' : 'black');
export const roleOf = (piece: PieceLetter): Role => piece.toLowerCase() as Role;
export const letterOf = (role: Role, side: Side): PieceLetter =>
  side === 'white' ? role.toUpperCase() : role;

export const SIDES: readonly Side[] = ['white', 'black'];
export const ROLES: readonly Role[] = ['k', 'q', 'r', 'b', 'n', 'p'];
