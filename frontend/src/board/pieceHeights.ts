import type { Role } from './types';

/** How tall the 3D pieces stand, in squares. */
export const PIECE_HEIGHTS: Record<Role, number> = { k: 1.75, q: 1.54, b: 1.32, n: 1.22, r: 1.04, p: 0.9 };
