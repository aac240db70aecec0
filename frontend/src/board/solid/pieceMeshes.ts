/** Draws the actors: one instanced mesh for each kind of piece, and one for all the shadows at their feet. */
import {
  Color,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  PlaneGeometry,
  Sphere,
  Vector3,
  type BufferGeometry,
  type Material,
  type Raycaster,
} from 'three';
import type { PieceLetter, Square } from '../types';
import type { Actor } from './actors';
import { scatter } from './figure';
import { footShadow } from './paint';

export interface PieceModel {
  parts: { geometry: BufferGeometry; material: Material }[];
  /** The radius of its foot. */
  foot: number;
}

export type PieceSet = Record<PieceLetter, PieceModel>;

/** The editor may fill the board with one kind, and the trays then hold the rest. */
const CAPACITY = 64 + 30;
const EVERYWHERE = new Sphere(new Vector3(), 20);
const FOOT_SHADOW_SIZE = 3.3;
/** The height at which a lifted piece has lost the shadow at its foot. */
const FOOT_SHADOW_REACH = 1.1;
const FOOT_HEIGHT = 0.15;

export function pieceModel(parts: PieceModel['parts']): PieceModel {
  let foot = 0;
  for (const { geometry } of parts) {
    const points = geometry.getAttribute('position');
    for (let i = 0; i < points.count; i++) {
      if (points.getY(i) < FOOT_HEIGHT) foot = Math.max(foot, Math.hypot(points.getX(i), points.getZ(i)));
    }
  }
  return { parts, foot };
}

function instanced(geometry: BufferGeometry, material: Material): InstancedMesh {
  return Object.assign(new InstancedMesh(geometry, material, CAPACITY), { boundingSphere: EVERYWHERE });
}

export class PieceMeshes {
  readonly pieces = new Group();
  readonly shadows: InstancedMesh;
  private readonly kinds = new Map<InstancedMesh, PieceLetter>();
  private readonly shadowMaterial = new MeshBasicMaterial({
    map: footShadow(),
    transparent: true,
    depthWrite: false,
  });
  private drawn: Actor[] = [];

  constructor(private readonly set: PieceSet) {
    for (const [piece, { parts }] of Object.entries(set)) {
      for (const { geometry, material } of parts) {
        const mesh = Object.assign(instanced(geometry, material), { castShadow: true, receiveShadow: true });
        mesh.setColorAt(0, new Color());
        this.kinds.set(mesh, piece);
        this.pieces.add(mesh);
      }
    }
    this.shadows = instanced(new PlaneGeometry().rotateX(-Math.PI / 2), this.shadowMaterial);
    this.shadows.renderOrder = 1;
  }

  place(actors: Actor[]): void {
    this.drawn = actors;
    const stand = new Object3D();
    for (const [mesh, piece] of this.kinds) {
      const own = actors.filter((actor) => actor.piece === piece);
      own.forEach(({ id, position, lift, lean, yaw, scale, growth }, index) => {
        // A leaning piece rocks on the rim of its foot.
        stand.position.copy(position).setY(position.y + lift + Math.abs(lean) * this.set[piece].foot);
        stand.rotation.set(0, yaw, lean);
        stand.scale.setScalar(scale * Math.max(0.01, growth * (2 - growth)));
        stand.updateMatrix();
        mesh.setMatrixAt(index, stand.matrix);
        mesh.setColorAt(index, new Color().setScalar(0.93 + 0.07 * scatter(id)));
      });
      mesh.count = own.length;
      mesh.visible = own.length > 0;
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
    stand.rotation.set(0, 0, 0);
    actors.forEach(({ piece, position, lift, scale, growth }, index) => {
      const nearness = Math.max(0, 1 - (Math.max(0, position.y) + lift) / FOOT_SHADOW_REACH) ** 3;
      stand.position.copy(position).setY(Math.min(0, position.y) + 0.006);
      stand.scale.setScalar(this.set[piece].foot * FOOT_SHADOW_SIZE * scale * growth * nearness);
      stand.updateMatrix();
      this.shadows.setMatrixAt(index, stand.matrix);
    });
    this.shadows.count = actors.length;
    this.shadows.instanceMatrix.needsUpdate = true;
  }

  /** The square of the first piece that a ray meets. */
  along(ray: Raycaster): Square | null {
    const [hit] = ray.intersectObjects<InstancedMesh>([...this.kinds.keys()], false);
    if (hit?.instanceId === undefined) return null;
    return (
      this.drawn.filter(({ piece }) => piece === this.kinds.get(hit.object))[hit.instanceId]?.square ?? null
    );
  }

  /** Frees the set's GPU copies too; three.js uploads them again if the set is drawn again. */
  dispose(): void {
    for (const mesh of [...this.kinds.keys(), this.shadows]) {
      const material = mesh.material as Material;
      const textures = Object.values(material).filter((value) => value?.isTexture);
      for (const resource of [mesh, mesh.geometry, material, ...textures]) resource.dispose();
    }
  }
}
