/** What the piece shapes share. Each is an indexed geometry with positions, normals and a baked `color` of shade. */
import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

/** The distance from a point to a solid's surface; negative inside. */
export type Field = (x: number, y: number, z: number) => number;

const PROBES = [0.012, 0.03, 0.065, 0.13];
const DARKEST = 0.3;

/** How much of the room a point of the surface sees, from the free space along its normal. */
export function openness(field: Field, point: Vector3, normal: Vector3): number {
  let hidden = 0;
  for (const reach of PROBES) {
    const y = point.y + normal.y * reach;
    const free = Math.min(y + 0.02, field(point.x + normal.x * reach, y, point.z + normal.z * reach));
    hidden += Math.min(1, Math.max(0, 1 - free / reach)) / PROBES.length;
  }
  return Math.max(DARKEST, 1 - hidden * 1.15);
}

export class MeshBuilder {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly shades: number[] = [];
  private readonly indices: number[] = [];

  /** Returns the vertex's index. */
  vertex(point: Vector3, normal: Vector3, shade: number): number {
    this.positions.push(point.x, point.y, point.z);
    this.normals.push(normal.x, normal.y, normal.z);
    this.shades.push(shade, shade, shade);
    return this.positions.length / 3 - 1;
  }

  /** A convex polygon, anticlockwise from outside. */
  face(corners: readonly number[]): void {
    for (let i = 2; i < corners.length; i++) this.indices.push(corners[0], corners[i - 1], corners[i]);
  }

  build(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.normals, 3))
      .setAttribute('color', new Float32BufferAttribute(this.shades, 3))
      .setIndex(this.indices);
  }
}

/** Joins our shapes and three.js's own into one geometry. */
export function join(...parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(
    parts.map((part) => {
      part.deleteAttribute('uv');
      const lit = new Float32Array(part.getAttribute('position').count * 3).fill(1);
      if (!part.hasAttribute('color')) part.setAttribute('color', new Float32BufferAttribute(lit, 3));
      return part.index ? part : mergeVertices(part);
    }),
  );
}
