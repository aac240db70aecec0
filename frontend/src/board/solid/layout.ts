/** Where things stand. A square is one unit, the board's centre is the origin, and White sits at positive z. */
import { Vector3 } from 'three';
import { FILES, type Point } from '../model/squares';
import { PIECE_HEIGHTS } from '../pieceHeights';
import type { Side } from '../types';

export const FRAME_WIDTH = 0.56;
export const TABLE_Y = -0.36;

export const TRAY = { width: 0.74, gap: 0.2, rim: 0.12, floor: 0.06, pitch: 0.52, pieceScale: 0.62 };

/** Trays lie left and right of the board in a wide view, and at the players' ends otherwise. */
export type TrayPlace = 'sides' | 'ends';

export interface Layout {
  ranks: number;
  trays: TrayPlace;
}

const WIDE_ASPECT = 1.3;

export function layoutFor(aspect: number, ranks: number): Layout {
  return { ranks, trays: aspect > WIDE_ASPECT || ranks === 1 ? 'sides' : 'ends' };
}

export const toScene = ({ x, y }: Point, ranks: number): Vector3 =>
  new Vector3(x - FILES / 2, 0, ranks / 2 - y);
export const toBoard = ({ x, z }: Vector3, ranks: number): Point => ({ x: x + FILES / 2, y: ranks / 2 - z });

export const trayLength = (ranks: number): number => Math.max(ranks, 1.2) + 0.2;

/** The middle of the tray for a side's lost pieces, which lies by the player who took them, and its long axis. */
export function trayOf(lost: Side, { ranks, trays }: Layout): { centre: Vector3; axis: Vector3 } {
  const sign = lost === 'black' ? 1 : -1;
  const beyond = FRAME_WIDTH + TRAY.gap + TRAY.width / 2;
  return trays === 'sides'
    ? { centre: new Vector3(sign * (FILES / 2 + beyond), TABLE_Y, 0), axis: new Vector3(0, 0, -sign) }
    : { centre: new Vector3(0, TABLE_Y, sign * (ranks / 2 + beyond)), axis: new Vector3(sign, 0, 0) };
}

export function traySlot(lost: Side, slot: number, layout: Layout): Vector3 {
  const { centre, axis } = trayOf(lost, layout);
  const first = (TRAY.width + 0.1 - trayLength(layout.ranks)) / 2;
  return centre.addScaledVector(axis, first + slot * TRAY.pitch).setY(TABLE_Y + TRAY.floor);
}

/** The points that the camera must keep in view: the frame, the trays, and the tallest piece on any corner. */
export function extentOf(layout: Layout): Vector3[] {
  const { centre } = trayOf('black', layout);
  const [long, short] = [trayLength(layout.ranks) / 2, TRAY.width / 2];
  const tray = layout.trays === 'sides' ? [centre.x + short, long] : [long, centre.z + short];
  const corners = [
    [FILES / 2 + FRAME_WIDTH, 0, layout.ranks / 2 + FRAME_WIDTH],
    [FILES / 2 + FRAME_WIDTH, TABLE_Y, layout.ranks / 2 + FRAME_WIDTH],
    [FILES / 2 - 0.4, PIECE_HEIGHTS.k + 0.1, layout.ranks / 2 - 0.4],
    [tray[0], TABLE_Y, tray[1]],
    [tray[0] - short / 2, TABLE_Y + PIECE_HEIGHTS.q * TRAY.pieceScale, tray[1] - short / 2],
  ];
  return corners.flatMap(([x, y, z]) =>
    [-x, x].flatMap((across) => [-z, z].map((along) => new Vector3(across, y, along))),
  );
}
