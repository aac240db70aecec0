/** The knight above its base. It looks along x, and its two sides mirror each other in z. */
import type { BufferGeometry } from 'three';
import { blend, cut, egg, limb, skin, ticks } from './sculpt';

/** Where the horse meets its turned base. */
export const SADDLE = 0.235;

const shoulders = limb([0, 0.25, 0, 0.235], [-0.035, 0.52, 0, 0.215], 1.28);
const lowerNeck = limb([-0.035, 0.52, 0, 0.215], [-0.09, 0.76, 0, 0.165], 1.36);
const upperNeck = limb([-0.09, 0.76, 0, 0.165], [-0.055, 0.93, 0, 0.135], 1.36);
const crest = limb([-0.055, 0.93, 0, 0.135], [0.04, 1.02, 0, 0.1], 1.2);
const breast = egg([0.115, 0.41, 0.035], [0.16, 0.175, 0.125]);
const neckMuscle = limb([0.04, 0.42, 0.1, 0.07], [-0.045, 0.86, 0.07, 0.04]);

const face = limb([0.085, 1.0, 0, 0.108], [0.325, 0.805, 0, 0.07], 1.02);
const cheek = egg([0.1, 0.895, 0.05], [0.118, 0.118, 0.066]);
const nose = egg([0.342, 0.788, 0], [0.078, 0.074, 0.076]);
const jaw = limb([0.13, 0.86, 0, 0.075], [0.28, 0.718, 0, 0.047], 0.85);
const mouth = limb([0.262, 0.768, 0.07, 0.008], [0.35, 0.692, 0.02, 0.015], 0.4);
const nostrilRim = egg([0.36, 0.812, 0.046], [0.036, 0.036, 0.03]);
const nostril = egg([0.379, 0.812, 0.06], [0.022, 0.023, 0.022]);

const brow = limb([0.125, 1.035, 0.078, 0.024], [0.2, 0.99, 0.072, 0.016]);
const socket = egg([0.172, 0.982, 0.108], [0.042, 0.031, 0.032]);
const eye = egg([0.168, 0.984, 0.078], [0.029, 0.025, 0.026]);

const earRoot = limb([0.025, 1.06, 0.056, 0.034], [0.03, 1.135, 0.072, 0.039]);
const earTip = limb([0.03, 1.135, 0.072, 0.039], [0.05, 1.222, 0.08, 0.01]);
const earHollow = limb([0.056, 1.12, 0.09, 0.02], [0.064, 1.185, 0.092, 0.01]);
const forelock = limb([0.04, 1.11, 0, 0.036], [0.16, 1.058, 0, 0.02], 0.85);

function neck(x: number, y: number, z: number): number {
  const upper = blend(upperNeck(x, y, z), crest(x, y, z), 0.012);
  const column = blend(blend(shoulders(x, y, z), lowerNeck(x, y, z), 0.012), upper, 0.012);
  return blend(blend(column, breast(x, y, z), 0.07), neckMuscle(x, y, z), 0.05);
}

function head(x: number, y: number, z: number): number {
  let solid = blend(face(x, y, z), nose(x, y, z), 0.03);
  solid = blend(solid, jaw(x, y, z), 0.025);
  solid = blend(solid, cheek(x, y, z), 0.022);
  solid = cut(blend(solid, nostrilRim(x, y, z), 0.02), nostril(x, y, z), 0.012);
  solid = cut(solid, mouth(x, y, z), 0.012);
  solid = cut(blend(solid, brow(x, y, z), 0.03), socket(x, y, z), 0.014);
  return Math.min(solid, eye(x, y, z));
}

function ear(x: number, y: number, z: number): number {
  return cut(Math.min(earRoot(x, y, z), earTip(x, y, z)), earHollow(x, y, z), 0.012);
}

/** The mane follows an ellipse from the withers to the poll, and is combed into locks that slant back. */
const MANE = { x: 0.03, y: 0.66, reachX: 0.365, reachY: 0.515, depth: 0.13, locks: 34 };

function mane(x: number, y: number, z: number): number {
  const [u, v] = [(MANE.x - x) / MANE.reachX, (y - MANE.y) / MANE.reachY];
  const radius = Math.sqrt(u * u + v * v);
  const outward = (radius - 1) * 0.42;
  const comb = Math.abs(Math.sin((Math.atan2(v, u) + outward * 3) * (MANE.locks / 2)));
  const sides = z - (0.032 - outward * 0.42) - 0.011 * comb;
  const fin = -blend(-sides, -(outward - 0.016 * comb + 0.008), 0.025);
  return Math.max(fin, -outward - MANE.depth, x - 0.02);
}

function horse(x: number, y: number, side: number): number {
  const z = Math.abs(side);
  let solid = blend(neck(x, y, z), mane(x, y, z), 0.008);
  if (y > 0.55) solid = blend(solid, head(x, y, z), 0.028);
  if (y > 0.9) solid = blend(blend(solid, ear(x, y, z), 0.022), forelock(x, y, z), 0.012);
  return solid;
}

export function carveHorse(): BufferGeometry {
  const half = [...ticks(0.008, 0.12, 0.016), ...ticks(0.126, 0.24, 0.028)];
  return skin(horse, [
    ticks(-0.38, 0.46, 0.0178),
    [...ticks(SADDLE - 0.035, 0.67, 0.025), ...ticks(0.68, 1.27, 0.0165)],
    [...half.map((z) => -z).reverse(), ...half],
  ]);
}
