/** The turned set. A square is one unit wide, and each piece stands on the origin. */
import { ExtrudeGeometry, Plane, Shape, SphereGeometry, Vector3, type BufferGeometry } from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Role } from '../../types';
import { SADDLE, carveHorse } from './horse';
import { Profile, turn } from './lathe';
import { join } from './mesh';
import { saw } from './saw';

const SIDES = 30;
const PAWN_SIDES = 24;

/** The weighted foot that every piece shares: a rim, a groove and a cushion. It ends at (0.8 r, 0.52 r). */
function foot(r: number): Profile {
  return new Profile()
    .moveTo(0, 0)
    .lineTo(0.98 * r, 0)
    .lineTo(r, 0.15 * r)
    .quadraticCurveTo(r, 0.21 * r, 0.93 * r, 0.22 * r)
    .bezierCurveTo(1.01 * r, 0.3 * r, 0.97 * r, 0.45 * r, 0.8 * r, 0.52 * r);
}

/** The foot, a cove and a bead, then a stem that narrows to `waist` at the height `top`. */
function stem(r: number, waist: number, top: number): Profile {
  const rise = top - 0.8 * r;
  return foot(r)
    .quadraticCurveTo(0.64 * r, 0.58 * r, 0.61 * r, 0.69 * r)
    .bead(0.665 * r, 0.745 * r, 0.055 * r)
    .lineTo(0.55 * r, 0.81 * r)
    .bezierCurveTo(0.37 * r, 0.81 * r + 0.16 * rise, waist, 0.8 * r + 0.55 * rise, waist, top);
}

/** The stem flares into a wide blade, with two small beads above it. They end 0.135 above `y`. */
function collars(profile: Profile, y: number, waist: number, blade: number): Profile {
  return profile
    .quadraticCurveTo(waist, y + 0.03, blade - 0.02, y + 0.04)
    .bead(blade, y + 0.057, 0.017)
    .lineTo(blade * 0.7, y + 0.085)
    .bead(blade * 0.77, y + 0.099, 0.014)
    .lineTo(blade * 0.6, y + 0.115)
    .bead(blade * 0.66, y + 0.126, 0.011);
}

function carved(outline: Shape, depth: number, bevel: number, curveSegments: number): BufferGeometry {
  const options = {
    depth,
    curveSegments,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelSegments: 2,
    bevelOffset: -bevel,
  };
  // The helper merges points within a hundredth of a unit, which is more than a bevel here.
  return toCreasedNormals(new ExtrudeGeometry(outline, options).scale(20, 20, 20), 0.6).scale(
    0.05,
    0.05,
    0.05,
  );
}

function pawn(): BufferGeometry {
  const profile = stem(0.29, 0.078, 0.52)
    .quadraticCurveTo(0.08, 0.555, 0.16, 0.565)
    .bead(0.178, 0.581, 0.016)
    .lineTo(0.075, 0.622)
    .ball(0.752, 0.15, 0.075);
  return turn(profile, { sides: PAWN_SIDES });
}

function rook(): BufferGeometry {
  const [outer, inner, floor, merlons, gap] = [0.262, 0.17, 0.925, 6, 0.15];
  const tower = foot(0.345)
    .quadraticCurveTo(0.25, 0.195, 0.245, 0.23)
    .bead(0.262, 0.249, 0.019)
    .lineTo(0.228, 0.272)
    .bezierCurveTo(0.195, 0.36, 0.178, 0.55, 0.18, 0.68)
    .quadraticCurveTo(0.182, 0.71, 0.21, 0.72)
    .bead(0.23, 0.737, 0.017)
    .lineTo(0.205, 0.757)
    .quadraticCurveTo(0.22, 0.79, outer - 0.004, 0.795)
    .lineTo(outer + 0.004, 0.81)
    .lineTo(outer + 0.004, floor)
    .lineTo(outer - 0.006, floor + 0.014)
    .lineTo(inner - 0.004, floor + 0.014)
    .lineTo(inner - 0.008, 0.865)
    .lineTo(inner - 0.05, 0.855)
    .lineTo(0, 0.855);
  const half = Math.PI / merlons - gap;
  const outline = new Shape()
    .absarc(0, 0, outer, -half, half, false)
    .absarc(0, 0, inner, half * 0.85, -half * 0.85, true);
  const merlon = carved(outline, 0.105, 0.009, 2)
    .rotateX(-Math.PI / 2)
    .translate(0, floor, 0);
  const battlement = Array.from({ length: merlons }, (_, i) =>
    merlon.clone().rotateY(((i + 0.5) * 2 * Math.PI) / merlons),
  );
  return join(turn(tower, { sides: SIDES }), ...battlement);
}

function knight(): BufferGeometry {
  const base = foot(0.345)
    .quadraticCurveTo(0.272, 0.185, 0.27, 0.195)
    .bead(0.298, SADDLE - 0.02, 0.02)
    .lineTo(0, SADDLE);
  return join(turn(base, { sides: SIDES }), carveHorse());
}

function bishop(): BufferGeometry {
  const body = collars(stem(0.335, 0.08, 0.66), 0.66, 0.08, 0.205).lineTo(0, 0.8);
  const mitre = turn(
    new Profile()
      .moveTo(0, 0.785)
      .bezierCurveTo(0.11, 0.785, 0.172, 0.86, 0.172, 0.96)
      .bezierCurveTo(0.172, 1.07, 0.09, 1.18, 0.02, 1.245)
      .lineTo(0, 1.246),
    { sides: SIDES, fineness: 1.4 },
  );
  const finial = new Profile().moveTo(0.05, 1.21).lineTo(0.028, 1.242).ball(1.275, 0.046, 0.028);
  const root = new Vector3(0.015, 0.985, 0);
  const inward = new Vector3(-0.62, -0.78, 0).normalize();
  const across = new Vector3(-inward.y, inward.x, 0);
  const wall = (side: number): Plane =>
    new Plane().setFromNormalAndCoplanarPoint(
      across.clone().multiplyScalar(side),
      root.clone().addScaledVector(across, side * 0.019),
    );
  const slitFloor = new Plane().setFromNormalAndCoplanarPoint(inward, root);
  return join(
    turn(body, { sides: SIDES }),
    saw(mitre, wall(1)),
    saw(mitre, wall(-1)),
    saw(mitre, wall(1).negate(), wall(-1).negate(), slitFloor),
    turn(finial, { sides: 14 }),
  );
}

function queen(): BufferGeometry {
  const [points, rim, flare] = [8, 1.345, 0.222];
  const body = collars(stem(0.37, 0.092, 0.88), 0.88, 0.092, 0.235).lineTo(0, 1.02);
  const coronet = new Profile()
    .moveTo(0.125, 1.01)
    .bezierCurveTo(0.115, 1.13, 0.15, 1.25, flare, rim)
    .lineTo(flare - 0.012, rim + 0.012)
    .lineTo(flare - 0.03, rim + 0.004)
    .lineTo(0.13, 1.27);
  const scallop = (point: Vector3, angle: number): void => {
    const dip = Math.abs(Math.sin((angle * points) / 2)) * Math.max(0, (point.y - 1.15) / (rim - 1.15)) ** 2;
    point.multiply(new Vector3(1 - 0.15 * dip, 1, 1 - 0.15 * dip)).setY(point.y - 0.06 * dip);
  };
  const cap = new Profile()
    .moveTo(0.15, 1.27)
    .bezierCurveTo(0.145, 1.35, 0.09, 1.405, 0.036, 1.418)
    .bead(0.052, 1.429, 0.011)
    .ball(1.487, 0.055, 0.028);
  const pearls = Array.from({ length: points }, (_, i) =>
    new SphereGeometry(0.029, 9, 6)
      .translate(0, rim + 0.02, flare - 0.006)
      .rotateY((2 * Math.PI * i) / points),
  );
  return join(
    turn(body, { sides: SIDES }),
    turn(coronet, { sides: points * 6, fineness: 3, carve: scallop }),
    turn(cap, { sides: 24 }),
    ...pearls,
  );
}

function king(): BufferGeometry {
  const body = collars(stem(0.385, 0.102, 0.95), 0.95, 0.102, 0.25)
    .lineTo(0.135, 1.09)
    .bezierCurveTo(0.135, 1.2, 0.18, 1.3, 0.212, 1.355)
    .bead(0.228, 1.373, 0.018)
    .lineTo(0.185, 1.393)
    .quadraticCurveTo(0.14, 1.445, 0.062, 1.452)
    .bead(0.08, 1.467, 0.014)
    .lineTo(0, 1.487);
  // A cross whose arms widen towards their ends.
  const [hub, tip, reach, thickness] = [0.034, 0.05, 0.125, 0.05];
  const outline = new Shape().moveTo(hub, -hub);
  for (const [cos, sin] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    const at = (x: number, y: number): [number, number] => [x * cos - y * sin, x * sin + y * cos];
    const end = sin < 0 ? reach + 0.02 : reach;
    outline
      .quadraticCurveTo(...at(end * 0.65, -hub), ...at(end, -tip))
      .lineTo(...at(end, tip))
      .quadraticCurveTo(...at(end * 0.65, hub), ...at(hub, hub));
  }
  return join(
    turn(body, { sides: SIDES }),
    carved(outline, thickness, 0.011, 3).translate(0, 1.622, -thickness / 2),
  );
}

export const SHAPES: Record<Role, () => BufferGeometry> = {
  p: pawn,
  r: rook,
  n: knight,
  b: bishop,
  q: queen,
  k: king,
};
