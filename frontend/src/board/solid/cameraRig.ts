/** The camera's bearing, height and zoom, and the distance at which everything fits the canvas. */
import { MathUtils, Vector3, type PerspectiveCamera } from 'three';
import type { Side } from '../types';
import { extentOf, type Layout } from './layout';

const { clamp, degToRad, lerp } = MathUtils;

export const FIELD_OF_VIEW = 24;
export const ELEVATION_LIMITS = [degToRad(16), degToRad(88)] as const;
export const ZOOM_LIMITS = [0.8, 1.9] as const;

const MARGIN = 1.035;
const ORBIT = { radiansPerMs: (2 * Math.PI) / 110_000, elevation: degToRad(33), bearings: 24 };
const SWING_MS = 170;
const STEER_MS = 50;
const AT_REST = 1e-3;
const UP = new Vector3(0, 1, 0);

interface Pose {
  /** 0 is behind White. */
  bearing: number;
  elevation: number;
  zoom: number;
}

/** The taller the canvas, the more steeply the camera looks down, which fills it better. */
function restingElevation(aspect: number): number {
  return degToRad(clamp(MathUtils.mapLinear(aspect, 0.9, 1.4, 55, 46), 46, 64));
}

export class CameraRig {
  readonly pose: Pose = { bearing: 0, elevation: 0, zoom: 1 };
  private wanted: Pose = { ...this.pose };
  private placed = false;
  private orbiting = false;
  private easeMs = SWING_MS;
  private lastStep: number | null = null;

  /** Swings, by the shorter way, to a player's side. */
  goHome(side: Side, aspect: number, orbiting: boolean): void {
    const home = side === 'white' ? 0 : Math.PI;
    const turns = Math.round((this.pose.bearing - home) / (2 * Math.PI));
    const bearing =
      orbiting && this.placed ? this.pose.bearing : home + 2 * Math.PI * turns + (orbiting ? 0.5 : 0);
    this.wanted = { bearing, elevation: orbiting ? ORBIT.elevation : restingElevation(aspect), zoom: 1 };
    this.orbiting = orbiting;
    this.easeMs = SWING_MS;
    if (!this.placed) Object.assign(this.pose, this.wanted);
    this.placed = true;
  }

  steer(bearing: number, elevation: number, zoomFactor: number): void {
    this.wanted = {
      bearing: this.wanted.bearing + bearing,
      elevation: clamp(this.wanted.elevation + elevation, ...ELEVATION_LIMITS),
      zoom: clamp(this.wanted.zoom * zoomFactor, ...ZOOM_LIMITS),
    };
    this.easeMs = STEER_MS;
  }

  /** Returns whether another frame is needed. */
  step(now: number, animated: boolean): boolean {
    const elapsed = now - (this.lastStep ?? now);
    const circling = this.orbiting && animated;
    if (circling) this.wanted.bearing += ORBIT.radiansPerMs * elapsed;
    const share = animated ? 1 - Math.exp(-elapsed / this.easeMs) : 1;
    const keys = ['bearing', 'elevation', 'zoom'] as const;
    for (const key of keys) this.pose[key] = lerp(this.pose[key], this.wanted[key], share);
    const moving = circling || keys.some((key) => Math.abs(this.pose[key] - this.wanted[key]) > AT_REST);
    if (!moving) Object.assign(this.pose, this.wanted);
    this.lastStep = moving ? now : null;
    return moving;
  }

  aim(camera: PerspectiveCamera, layout: Layout): void {
    const { bearing, elevation, zoom } = this.pose;
    const back = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - elevation, bearing);
    const right = UP.clone().cross(back).normalize();
    const up = back.clone().cross(right);
    const points = this.orbiting ? sweptRound(extentOf(layout), bearing) : extentOf(layout);

    /** The nearest distance, and the shift along the axis, at which the points lie between two of the view's sides. */
    const fit = (axis: Vector3, slope: number): { distance: number; shift: number } => {
      const most = Math.max(...points.map((point) => point.dot(axis) + point.dot(back) * slope));
      const least = Math.min(...points.map((point) => point.dot(axis) - point.dot(back) * slope));
      return { distance: (most - least) / (2 * slope), shift: (most + least) / 2 };
    };
    const slope = Math.tan(degToRad(FIELD_OF_VIEW / 2)) / MARGIN;
    const [tall, wide] = [fit(up, slope), fit(right, slope * camera.aspect)];
    const target = up.multiplyScalar(tall.shift).addScaledVector(right, wide.shift);
    const distance = Math.max(tall.distance, wide.distance) / zoom;
    camera.position.copy(target).addScaledVector(back, distance);
    camera.lookAt(target);
    Object.assign(camera, { fov: FIELD_OF_VIEW, near: Math.max(0.5, distance - 12), far: distance + 16 });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}

/** The points from every bearing at once, so that a circling camera keeps its distance. */
function sweptRound(points: Vector3[], bearing: number): Vector3[] {
  return points.flatMap(({ x, y, z }) =>
    Array.from({ length: ORBIT.bearings }, (_, i) =>
      new Vector3().setFromCylindricalCoords(
        Math.hypot(x, z),
        bearing + (2 * Math.PI * i) / ORBIT.bearings,
        y,
      ),
    ),
  );
}
