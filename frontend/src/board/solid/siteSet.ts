/** Reads an operator's glTF piece set: finds the twelve pieces by name, and stands them on our squares at our scale. */
import {
  Box3,
  BufferGeometry,
  Float32BufferAttribute,
  LoadingManager,
  Vector3,
  type Material,
  type Mesh,
  type Object3D,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { ROLES, SIDES, letterOf, roleOf } from '../model/squares';
import { PIECE_HEIGHTS } from '../pieceHeights';
import type { PieceLetter, Role, Side } from '../types';
import { pieceModel, type PieceModel, type PieceSet } from './pieceMeshes';
import { SetProblem } from './setProblem';

export const MOST_TRIANGLES = 250_000;
const WIDEST_FOOT = 0.42;
const COMPRESSION = /draco|meshopt|ktx2|basisu/i;

const ROLE_WORDS: Record<Role, string> = {
  k: 'king',
  q: 'queen',
  r: 'rook',
  b: 'bishop',
  n: 'knight',
  p: 'pawn',
};
const SIDE_WORDS: Record<Side, string[]> = { white: ['white', 'light', 'w'], black: ['black', 'dark', 'b'] };

type Parts = PieceModel['parts'];

/** `piece_rook_white_01`, `WhiteRook` and `Rook_W1` are all the same piece. */
function isNamed({ name }: Object3D, role: Role, side: Side): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  return words.includes(ROLE_WORDS[role]) && SIDE_WORDS[side].some((word) => words.includes(word));
}

/** A copy in plain floats, since a quantised attribute cannot hold what a transform makes of it. */
function unpacked(source: BufferGeometry): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(source.index?.clone() ?? null);
  for (const [name, attribute] of Object.entries(source.attributes)) {
    const { count, itemSize } = attribute;
    const values = Array.from({ length: count * itemSize }, (_, i) =>
      attribute.getComponent(Math.floor(i / itemSize), i % itemSize),
    );
    geometry.setAttribute(name, new Float32BufferAttribute(values, itemSize));
  }
  return geometry;
}

function partsOf(node: Object3D): Parts {
  const meshes = node.getObjectsByProperty('isMesh', true) as Mesh<BufferGeometry, Material>[];
  return meshes
    .filter(({ geometry }) => geometry.hasAttribute('position'))
    .map(({ geometry, material, matrixWorld }) => ({
      geometry: unpacked(geometry).applyMatrix4(matrixWorld),
      material,
    }));
}

function pointsOf(parts: Parts): Vector3[] {
  return parts.flatMap(({ geometry }) => {
    const positions = geometry.getAttribute('position');
    return Array.from({ length: positions.count }, (_, i) => new Vector3().fromBufferAttribute(positions, i));
  });
}

/** Stands a piece on the origin, a knight looking along x, and returns its size. */
function stand(piece: PieceLetter, parts: Parts): { height: number; radius: number } {
  const triangles = parts.reduce(
    (sum, { geometry }) => sum + (geometry.index ?? geometry.getAttribute('position')).count / 3,
    0,
  );
  if (triangles > MOST_TRIANGLES) throw new SetProblem('heavy', piece);
  const points = pointsOf(parts);
  const { min, max } = new Box3().setFromPoints(points);
  const height = max.y - min.y;
  if (!(height > 0 && Number.isFinite(max.distanceTo(min)))) throw new SetProblem('shapeless', piece);
  const foot = new Box3().setFromPoints(points.filter(({ y }) => y < min.y + height / 10));
  const origin = foot.getCenter(new Vector3()).setY(min.y);
  // The muzzle is the point of the upper half that reaches farthest from the axis.
  const reaches = points.filter(({ y }) => y > min.y + height / 2).map((point) => point.sub(origin).setY(0));
  const muzzle = reaches.reduce((far, each) => (each.lengthSq() > far.lengthSq() ? each : far));
  const turn = roleOf(piece) === 'n' ? Math.atan2(muzzle.z, muzzle.x) : 0;
  for (const { geometry } of parts) geometry.translate(-origin.x, -origin.y, -origin.z).rotateY(turn);
  return { height, radius: Math.max(foot.max.x - origin.x, foot.max.z - origin.z) };
}

export function piecesIn(scene: Object3D): PieceSet {
  scene.updateMatrixWorld(true);
  const nodes: Object3D[] = [];
  scene.traverse((node) => nodes.push(node));
  const found = SIDES.flatMap((side) =>
    ROLES.map((role) => {
      const piece = letterOf(role, side);
      const node = nodes.find(
        (each) => isNamed(each, role, side) && each.getObjectByProperty('isMesh', true),
      );
      if (!node) throw new SetProblem('missing', piece);
      const parts = partsOf(node);
      return { piece, parts, ...stand(piece, parts) };
    }),
  );
  const scale = Math.min(
    ...found.flatMap(({ height, radius }) => [PIECE_HEIGHTS.k / height, WIDEST_FOOT / radius]),
  );
  for (const { geometry } of found.flatMap(({ parts }) => parts)) geometry.scale(scale, scale, scale);
  return Object.fromEntries(found.map(({ piece, parts }) => [piece, pieceModel(parts)]));
}

/** Rejects with a `SetProblem`. */
export async function loadSiteSet(url: string): Promise<PieceSet> {
  // The loader carries on without a texture that it cannot get, so problems are noted as they happen.
  let problem: SetProblem | undefined;
  const manager = new LoadingManager().setURLModifier((address) => {
    if (/^(data|blob):/.test(address) || new URL(address, location.href).origin === location.origin)
      return address;
    problem ??= new SetProblem('outside', address);
    throw problem;
  });
  manager.onError = (address) => {
    if (address !== url) problem ??= new SetProblem('file', /^(data|blob):/.test(address) ? url : address);
  };
  try {
    const { scene } = await new GLTFLoader(manager).loadAsync(url);
    if (problem) throw problem;
    return piecesIn(scene);
  } catch (error) {
    if (error instanceof SetProblem) throw error;
    throw problem ?? new SetProblem(COMPRESSION.test(String(error)) ? 'compressed' : 'unreadable', url);
  }
}
