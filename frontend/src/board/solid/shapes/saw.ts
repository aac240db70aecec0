/** Saws a convex shape along planes, and closes the cuts. */
import { Vector3, type BufferGeometry, type Plane } from 'three';
import { MeshBuilder } from './mesh';

/** A cut face lies deep in a slit, where little light reaches. */
const CUT_SHADE = 0.42;

interface Corner {
  point: Vector3;
  normal: Vector3;
  shade: number;
}

function facesOf(geometry: BufferGeometry): Corner[][] {
  const corners = Array.from(geometry.index?.array ?? [], (index) => ({
    point: new Vector3().fromBufferAttribute(geometry.getAttribute('position'), index),
    normal: new Vector3().fromBufferAttribute(geometry.getAttribute('normal'), index),
    shade: geometry.getAttribute('color').getX(index),
  }));
  return Array.from({ length: corners.length / 3 }, (_, face) => corners.slice(3 * face, 3 * face + 3));
}

function lidOver(rim: Vector3[], plane: Plane): Corner[] {
  const normal = plane.normal.clone().negate();
  const centre = rim.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(rim.length);
  const across = rim[0].clone().sub(centre).normalize();
  const along = normal.clone().cross(across);
  const bearing = (point: Vector3): number => {
    const offset = point.clone().sub(centre);
    return Math.atan2(offset.dot(along), offset.dot(across));
  };
  return rim.sort((a, b) => bearing(a) - bearing(b)).map((point) => ({ point, normal, shade: CUT_SHADE }));
}

function keepFront(faces: Corner[][], plane: Plane): Corner[][] {
  const rim: Vector3[] = [];
  const kept = faces.map((face) =>
    face.flatMap((a, i) => {
      const b = face[(i + 1) % face.length];
      const [from, to] = [plane.distanceToPoint(a.point), plane.distanceToPoint(b.point)];
      const corners = from >= 0 ? [a] : [];
      if (from >= 0 === to >= 0) return corners;
      const t = from / (from - to);
      const point = a.point.clone().lerp(b.point, t);
      if (from >= 0) rim.push(point);
      return [
        ...corners,
        { point, normal: a.normal.clone().lerp(b.normal, t), shade: a.shade + (b.shade - a.shade) * t },
      ];
    }),
  );
  return [...kept.filter((face) => face.length > 2), lidOver(rim, plane)];
}

/** What lies in front of every plane. Each plane must pass through the shape. */
export function saw(geometry: BufferGeometry, ...planes: Plane[]): BufferGeometry {
  const mesh = new MeshBuilder();
  for (const face of planes.reduce(keepFront, facesOf(geometry))) {
    mesh.face(face.map(({ point, normal, shade }) => mesh.vertex(point, normal, shade)));
  }
  return mesh.build();
}
