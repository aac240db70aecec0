/** Where a point of the board is on the screen, for the parts of the page that lie over either view. */
import { FILES, facing, type Point } from './model/squares';
import type { Side } from './types';

/** The 3D camera, as plain numbers, so that using it does not need three.js. */
export interface Projection {
  /** From the scene to clip space, column by column. */
  matrix: readonly number[];
  width: number;
  height: number;
}

/** In percent of the overlay. `size` is a square's width there. */
export interface Anchor extends Point {
  size: number;
}

/** The side of a cell of the grid that is laid over the 3D board, in pixels before its transform. */
export const CELL_PIXELS = 100;

/** Homogeneous pixel coordinates. The scene's origin is the board's centre; White sits at positive z. */
function project(
  { matrix, width, height }: Projection,
  point: Point,
  above: number,
  ranks: number,
): number[] {
  const place = [point.x - FILES / 2, above, ranks / 2 - point.y, 1];
  const [x, y, , w] = [0, 1, 2, 3].map((row) =>
    place.reduce((sum, value, i) => sum + value * matrix[4 * i + row], 0),
  );
  return [((w + x) / 2) * width, ((w - y) / 2) * height, 0, w];
}

export function anchorOf(
  point: Point,
  above: number,
  projection: Projection | null,
  orientation: Side,
  ranks: number,
): Anchor {
  if (!projection) {
    const { x, y } = facing(point, orientation, ranks);
    return { x: (100 * x) / FILES, y: (100 * y) / ranks, size: 100 / FILES };
  }
  const [x, y, , w] = project(projection, point, above, ranks);
  const { matrix, width, height } = projection;
  const size = (50 * Math.hypot(matrix[0], matrix[4], matrix[8])) / w;
  return { x: (100 * x) / w / width, y: (100 * y) / w / height, size };
}

/** The CSS transform that lays the labelled grid on the 3D board, so that exploring by touch finds the right square. */
export function gridTransform(projection: Projection, orientation: Side, ranks: number): string {
  const at = (x: number, y: number): number[] =>
    project(projection, facing({ x, y }, orientation, ranks), 0, ranks);
  const origin = at(0, 0);
  const axis = (end: number[]): number[] => end.map((value, i) => (value - origin[i]) / CELL_PIXELS);
  return `matrix3d(${[...axis(at(1, 0)), ...axis(at(0, 1)), 0, 0, 1, 0, ...origin].map((value) => value / origin[3]).join()})`;
}
