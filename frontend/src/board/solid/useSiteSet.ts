import type { PieceSet } from './pieceMeshes';
export function useSiteSet(_n: (text: string) => void): PieceSet | null | undefined {
  return null;
}
