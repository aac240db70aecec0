/** Turns a profile on a lathe. A profile is a three.js path whose x is the radius, drawn from the foot upwards. */
import { Path, Vector2, Vector3, type BufferGeometry } from 'three';
import { MeshBuilder, openness } from './mesh';

/** The most that the outline turns between two rings, in radians. */
const TURN_PER_RING = 0.42;
/** Curves that meet at less than this share a ring; at more, they leave a crisp edge. */
const CREASE = 0.3;

interface Ring {
  at: Vector2;
  normal: Vector2;
}

export class Profile extends Path {
  /** A half-round moulding whose outermost point is at `radius`. */
  bead(radius: number, y: number, size: number): this {
    this.absarc(radius - size, y, size, -Math.PI / 2, Math.PI / 2, false);
    return this;
  }

  /** A ball on the axis, entered where it is `neck` wide. */
  ball(y: number, radius: number, neck: number): this {
    this.absarc(0, y, radius, -Math.acos(neck / radius), Math.PI / 2, false);
    return this;
  }
}

function ringsOf(profile: Path, fineness: number): Ring[] {
  const rings: Ring[] = [];
  for (const curve of profile.curves.filter((each) => each.getLength() > 1e-4)) {
    const tangents = [0, 0.25, 0.5, 0.75, 1].map((t) => curve.getTangent(t));
    const turn = tangents.slice(1).reduce((sum, tangent, i) => sum + tangent.angleTo(tangents[i]), 0);
    // A tiny moulding needs few rings; a long, gentle sweep shows every facet, and needs the most.
    const weight = 0.42 + curve.getLength() * 3.2 + (turn < 1.2 ? curve.getLength() * 6 : 0);
    const steps = Math.max(1, Math.round((turn / TURN_PER_RING) * weight * fineness));
    for (let step = 0; step <= steps; step++) {
      const tangent = curve.getTangent(step / steps);
      const ring = { at: curve.getPoint(step / steps), normal: new Vector2(tangent.y, -tangent.x) };
      const last = rings.at(-1);
      if (step > 0 || !last || last.normal.angleTo(ring.normal) > CREASE) rings.push(ring);
    }
  }
  return rings;
}

function distanceTo(rings: readonly Ring[], point: Vector2): number {
  let nearest = Infinity;
  let inside = false;
  for (let i = 1; i < rings.length; i++) {
    const [a, b] = [rings[i - 1].at, rings[i].at];
    const edge = b.clone().sub(a);
    const along = Math.min(1, Math.max(0, point.clone().sub(a).dot(edge) / (edge.lengthSq() || 1)));
    nearest = Math.min(nearest, point.distanceTo(a.clone().addScaledVector(edge, along)));
    if (a.y > point.y !== b.y > point.y && point.x < a.x + (edge.x * (point.y - a.y)) / edge.y)
      inside = !inside;
  }
  return inside ? -nearest : nearest;
}

export interface Turning {
  sides: number;
  /** More than 1 gives more rings. */
  fineness?: number;
  /** Carves the turned surface by moving its points; the normals are then taken from the result. */
  carve?: (point: Vector3, angle: number) => void;
}

export function turn(profile: Path, { sides, fineness = 1, carve }: Turning): BufferGeometry {
  const rings = ringsOf(profile, fineness);
  const mesh = new MeshBuilder();
  const field = (x: number, y: number): number => distanceTo(rings, new Vector2(x, y));
  rings.forEach(({ at, normal }, row) => {
    const shade = openness(field, new Vector3(at.x, at.y, 0), new Vector3(normal.x, normal.y, 0));
    const joined = row > 0 && rings[row - 1].at.distanceTo(at) > 1e-5;
    for (let side = 0; side < sides; side++) {
      const angle = (2 * Math.PI * side) / sides;
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      const point = new Vector3(at.x * sin, at.y, at.x * cos);
      carve?.(point, angle);
      const here = mesh.vertex(point, new Vector3(normal.x * sin, normal.y, normal.x * cos), shade);
      const next = row * sides + ((side + 1) % sides);
      if (joined) mesh.face([here - sides, next - sides, next, here]);
    }
  });
  const geometry = mesh.build();
  if (carve) geometry.computeVertexNormals();
  return geometry;
}
