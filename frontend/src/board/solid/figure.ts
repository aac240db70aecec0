/** One seamless texture holds every surface's figure: wood grain in red, marble veins in green, clouds in blue. */
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';

const SIZE = 512;
const LATTICE = 256;

/** The same for the same number, from 0 to 1. */
export function scatter(seed: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

const lattice = Float32Array.from({ length: LATTICE * LATTICE }, (_, i) => scatter(i));

/** Value noise that repeats over the unit square, with `across` by `along` cells. */
function noise(u: number, v: number, across: number, along: number): number {
  const [x, y] = [(u + 1) * across, (v + 1) * along];
  const [i, j] = [Math.floor(x), Math.floor(y)];
  const s = (x - i) ** 2 * (3 - 2 * (x - i));
  const t = (y - j) ** 2 * (3 - 2 * (y - j));
  const [left, right] = [i % across, (i + 1) % across];
  const [top, bottom] = [(j % along) * LATTICE, ((j + 1) % along) * LATTICE];
  const upper = lattice[top + left] * (1 - s) + lattice[top + right] * s;
  return upper * (1 - t) + (lattice[bottom + left] * (1 - s) + lattice[bottom + right] * s) * t;
}

function clouds(u: number, v: number): number {
  let sum = 0;
  for (let cells = 4, weight = 0.52; cells <= 64; cells *= 2, weight /= 2)
    sum += weight * noise(u, v, cells, cells);
  return sum;
}

/** Growth rings that wander, with fine pores along them. The grain runs along v. */
function grain(u: number, v: number): number {
  const wandering = u + 0.09 * noise(u, v, 4, 2) + 0.012 * noise(u, v, 12, 6);
  const ring = (wandering * 26 + 2.5 * noise(wandering, v, 9, 1)) % 1;
  const lateWood = ring < 0.8 ? (ring / 0.8) ** 2.5 : (1 - ring) / 0.2;
  return 0.34 * lateWood + 0.36 * noise(wandering, v, 14, 2) + 0.3 * noise(wandering, v, 220, 14);
}

function veins(u: number, v: number, cloud: number): number {
  const ridge = (phase: number, sharpness: number): number =>
    (1 - Math.abs(Math.sin(Math.PI * phase))) ** sharpness;
  const bold = 2 * u + v + 2.2 * cloud;
  const fine = 2 * u - 3 * v + 4.5 * cloud;
  const strength = noise(u, v, 5, 5);
  return Math.min(
    1,
    (0.75 * ridge(bold, 14) + 0.3 * ridge(bold, 2.5)) * (0.35 + strength) +
      0.45 * ridge(fine, 16) * (1 - strength),
  );
}

export function generateFigure(): DataTexture {
  const texels = new Uint8Array(SIZE * SIZE * 4);
  for (let i = 0; i < SIZE * SIZE; i++) {
    const [u, v] = [(i % SIZE) / SIZE, Math.floor(i / SIZE) / SIZE];
    const cloud = clouds(u, v);
    texels[4 * i] = 255 * grain(u, v);
    texels[4 * i + 1] = 255 * veins(u, v, cloud);
    texels[4 * i + 2] = 255 * cloud;
  }
  const texture = new DataTexture(texels, SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = 4;
  texture.needsUpdate = true;
  return texture;
}
