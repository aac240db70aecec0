/** Carving with distance fields: a few solids, soft ways to join and cut them, and a skin for the result. */
import { Vector3, type BufferGeometry } from 'three';
import { MeshBuilder, openness, type Field } from './mesh';

export type Triple = readonly [number, number, number];
/** A centre and a radius. */
export type Ball = readonly [number, number, number, number];

const length = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);

/** A union with a fillet of about `softness`. */
export function blend(a: number, b: number, softness: number): number {
  const overlap = Math.max(softness - Math.abs(a - b), 0) / softness;
  return Math.min(a, b) - (overlap * overlap * softness) / 4;
}

export const cut = (solid: number, tool: number, softness: number): number => -blend(-solid, tool, softness);

export function egg([cx, cy, cz]: Triple, [rx, ry, rz]: Triple): Field {
  return (x, y, z) => {
    const [u, v, w] = [(x - cx) / rx, (y - cy) / ry, (z - cz) / rz];
    const scaled = length(u, v, w);
    return (scaled * (scaled - 1)) / (length(u / rx, v / ry, w / rz) || 1);
  };
}

/** A tapering rod between two balls. A `flatness` above 1 thins it from side to side. */
export function limb([ax, ay, az, ar]: Ball, [bx, by, bz, br]: Ball, flatness = 1): Field {
  const [dx, dy, dz] = [bx - ax, by - ay, bz - az];
  const span = length(dx, dy, dz);
  const slope = (br - ar) / Math.sqrt(span * span - (br - ar) ** 2);
  return (x, y, z) => {
    const [px, py, pz] = [x - ax, y - ay, (z - az) * flatness];
    const along = (px * dx + py * dy + pz * dz) / span;
    const aside = Math.sqrt(Math.max(0, px * px + py * py + pz * pz - along * along));
    const t = Math.min(1, Math.max(0, (along + aside * slope) / span));
    return length(px - dx * t, py - dy * t, pz - dz * t) - (ar + (br - ar) * t);
  };
}

/** Evenly spaced values from `from` up to `to`. */
export function ticks(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, i) => from + i * step);
}

function slopeAt(field: Field, { x, y, z }: Vector3, reach: number): Vector3 {
  return new Vector3(
    field(x + reach, y, z) - field(x - reach, y, z),
    field(x, y + reach, z) - field(x, y - reach, z),
    field(x, y, z + reach) - field(x, y, z - reach),
  ).normalize();
}

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits): Triple => [bits & 1, (bits >> 1) & 1, bits >> 2]);
const EDGES = CORNERS.flatMap((_, a) => [1, 2, 4].filter((bit) => !(a & bit)).map((bit) => [a, a | bit]));
const NORMAL_REACH = 0.004;
/** Beyond this, a sample vouches for its neighbours, which saves most of the work. */
const FAR = 0.05;

function sample(field: Field, [xs, ys, zs]: readonly number[][]): Float32Array {
  const values = new Float32Array(xs.length * ys.length * zs.length);
  let index = 0;
  for (const z of zs) {
    for (const y of ys) {
      let known = { value: 0, until: -Infinity };
      for (const x of xs) {
        if (x > known.until) {
          const value = field(x, y, z);
          known = { value, until: x + (Math.abs(value) - FAR) / 2 };
        }
        values[index++] = known.value;
      }
    }
  }
  return values;
}

/**
 * The field's surface, by surface nets: a vertex in each cell that the surface crosses, and a quad across each edge.
 * The grid's lines may be closer where there is detail.
 */
export function skin(field: Field, grid: readonly [number[], number[], number[]]): BufferGeometry {
  const [xs, ys, zs] = grid;
  const strides = [1, xs.length, xs.length * ys.length];
  const offsets = CORNERS.map(([i, j, k]) => i + j * strides[1] + k * strides[2]);
  const values = sample(field, grid);
  const vertices = new Int32Array(values.length);
  const mesh = new MeshBuilder();

  function addVertex(cell: number, i: number, j: number, k: number): void {
    const corner = (n: number): Vector3 =>
      new Vector3(xs[i + CORNERS[n][0]], ys[j + CORNERS[n][1]], zs[k + CORNERS[n][2]]);
    const crossings = EDGES.flatMap(([a, b]) => {
      const [from, to] = [values[cell + offsets[a]], values[cell + offsets[b]]];
      return from < 0 === to < 0 ? [] : [corner(a).lerp(corner(b), from / (from - to))];
    });
    const point = crossings
      .reduce((sum, each) => sum.add(each), new Vector3())
      .divideScalar(crossings.length);
    const normal = slopeAt(field, point, NORMAL_REACH);
    point.addScaledVector(normal, -0.8 * field(point.x, point.y, point.z));
    vertices[cell] = mesh.vertex(point, normal, openness(field, point, normal));
  }

  for (let k = 0; k < zs.length - 1; k++) {
    for (let j = 0; j < ys.length - 1; j++) {
      for (let i = 0; i < xs.length - 1; i++) {
        const cell = i + j * strides[1] + k * strides[2];
        const inside = values[cell] < 0;
        if (offsets.every((offset) => values[cell + offset] < 0 === inside)) continue;
        addVertex(cell, i, j, k);
        if (i === 0 || j === 0 || k === 0) continue;
        strides.forEach((stride, axis) => {
          if (values[cell + stride] < 0 === inside) return;
          const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
          const quad = [cell, cell - u, cell - u - v, cell - v].map((each) => vertices[each]);
          mesh.face(inside ? quad : quad.reverse());
        });
      }
    }
  }
  return mesh.build();
}
