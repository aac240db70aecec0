/** The board's woodwork: its squares, its mitred frame and the trays. Texture coordinates run with the grain. */
import { Float32BufferAttribute, Vector3, type BufferGeometry } from 'three';
import { FILES, centreOf, isLight, rowsFacing } from '../../model/squares';
import { scatter } from '../figure';
import { FRAME_WIDTH, TABLE_Y, TRAY, toScene, trayLength } from '../layout';
import { MeshBuilder } from './mesh';

const UP = new Vector3(0, 1, 0);
const GRAIN_PER_UNIT = 0.36;

/** A step of a moulding: how far out, how high, and how much light reaches it. */
type Moulding = readonly (readonly [out: number, y: number, shade?: number])[];

/** Each square is a veneer of its own, and the two colours' grains cross. */
export function squaresGeometry(ranks: number, light: boolean): BufferGeometry {
  const mesh = new MeshBuilder();
  const uvs: number[] = [];
  rowsFacing('white', ranks)
    .flat()
    .forEach((square, index) => {
      if (isLight(square) !== light) return;
      const centre = toScene(centreOf(square), ranks);
      const corners = [
        [-0.5, 0.5],
        [0.5, 0.5],
        [0.5, -0.5],
        [-0.5, -0.5],
      ].map(([x, z]) => {
        const [across, along] = light ? [x, z] : [z, x];
        uvs.push(scatter(index) + across * GRAIN_PER_UNIT, scatter(index + 100) + along * GRAIN_PER_UNIT);
        return mesh.vertex(new Vector3(x, 0, z).add(centre), UP, 0.95 + 0.05 * scatter(index + 200));
      });
      mesh.face(corners);
    });
  return mesh.build().setAttribute('uv', new Float32BufferAttribute(uvs, 2));
}

/** Runs a moulding round a rectangle, as four mitred lengths. */
function mitred(moulding: Moulding, halfX: number, halfZ: number): BufferGeometry {
  const mesh = new MeshBuilder();
  const uvs: number[] = [];
  for (let side = 0; side < 4; side++) {
    const outward = new Vector3(0, 0, 1).applyAxisAngle(UP, (side * Math.PI) / 2);
    const along = UP.clone().cross(outward);
    const [reach, half] = side % 2 === 0 ? [halfZ, halfX] : [halfX, halfZ];
    moulding.slice(1).forEach((to, i) => {
      const from = moulding[i];
      const normal = outward
        .clone()
        .multiplyScalar(from[1] - to[1])
        .setY(to[0] - from[0])
        .normalize();
      const corners = (
        [
          [from, -1],
          [to, -1],
          [to, 1],
          [from, 1],
        ] as const
      ).map(([[out, y, shade = 1], end]) => {
        uvs.push(scatter(side) + (out - y) * GRAIN_PER_UNIT * 1.3, (end * (half + out) * GRAIN_PER_UNIT) / 2);
        const point = outward
          .clone()
          .multiplyScalar(reach + out)
          .addScaledVector(along, end * (half + out));
        return mesh.vertex(point.setY(y), normal, shade);
      });
      mesh.face(corners);
    });
  }
  return mesh.build().setAttribute('uv', new Float32BufferAttribute(uvs, 2));
}

/** A quarter round, from a top face down to an outer one. */
function rounded(out: number, y: number, radius: number): Moulding {
  return [0, 1, 2, 3, 4].map((step) => {
    const angle = (step * Math.PI) / 8;
    return [out - radius * (1 - Math.sin(angle)), y - radius * (1 - Math.cos(angle))];
  });
}

const INLAY = { from: 0.035, to: 0.062 };

export function frameGeometry(ranks: number): BufferGeometry {
  const moulding: Moulding = [
    [0, 0, 0.5],
    [INLAY.to, 0],
    [FRAME_WIDTH - 0.11, 0],
    [FRAME_WIDTH - 0.1, -0.012, 0.6],
    [FRAME_WIDTH - 0.03, -0.06],
    ...rounded(FRAME_WIDTH, -0.07, 0.025),
    [FRAME_WIDTH, TABLE_Y + 0.1],
    [FRAME_WIDTH - 0.05, TABLE_Y + 0.07, 0.5],
    [FRAME_WIDTH - 0.05, TABLE_Y, 0.2],
  ];
  return mitred(moulding, FILES / 2, ranks / 2);
}

/** A copper line let into the frame, round the squares. */
export function inlayGeometry(ranks: number): BufferGeometry {
  return mitred(
    [
      [INLAY.from, 0.002],
      [INLAY.to, 0.002],
    ],
    FILES / 2,
    ranks / 2,
  );
}

const TRAY_WALL = 0.075;

/** The felt's size; a tray's long axis is x. */
export const trayFloor = (ranks: number): [number, number] => [
  trayLength(ranks) - 2 * TRAY_WALL,
  TRAY.width - 2 * TRAY_WALL,
];

export function trayGeometry(ranks: number): BufferGeometry {
  const [length, width] = trayFloor(ranks);
  const moulding: Moulding = [
    [0, TRAY.floor, 0.4],
    [0.015, TRAY.rim],
    ...rounded(TRAY_WALL, TRAY.rim, 0.03),
    [TRAY_WALL, 0, 0.4],
  ];
  return mitred(moulding, length / 2, width / 2);
}
