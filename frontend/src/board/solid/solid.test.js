import { Box3, BoxGeometry, Group, Mesh, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { START_FEN, readPlacement } from '../model/placement';
import { centreOf } from '../model/squares';
import { PIECE_HEIGHTS } from '../pieceHeights';
import { anchorOf } from '../projection';
import { pageWith, randomGame, seeded } from '../testing';
import { Troupe } from './actors';
import { CameraRig, ELEVATION_LIMITS, ZOOM_LIMITS } from './cameraRig';
import { TRAY, extentOf, layoutFor, toScene } from './layout';
import { FrameJudge } from './quality';
import { SHAPES } from './shapes/pieces';
import { piecesIn } from './siteSet';

const LAYOUT = layoutFor(1.5, 8);
const TRAVEL_MS = 400;
const FRAME_MS = 16;

function stage(fen, options) {
  const page = pageWith(fen, options);
  const troupe = new Troupe();
  let now = 0;
  const direct = () => troupe.direct(page.model.state, LAYOUT, TRAVEL_MS, now);
  direct();
  page.model.store.subscribe(direct);
  const frame = () => troupe.step((now += FRAME_MS));
  /** Runs until all is still, and gives each frame's actors. */
  function film() {
    const frames = [];
    for (let moving = true; moving;) {
      moving = frame();
      frames.push(troupe.actors.map((actor) => ({ ...actor, position: actor.position.clone() })));
      expect(frames.length).toBeLessThan(200);
    }
    return frames;
  }
  return { ...page, frame, film };
}

const pathOf = (frames, piece) =>
  frames.map((actors) => actors.find((actor) => actor.piece === piece)).filter(Boolean);
const peakOf = (frames) => Math.max(...frames.flat().map(({ position }) => position.y));

describe('pieces in motion', () => {
  test('however they are interrupted, they come to rest on the last position', () => {
    const random = seeded(7);
    const game = randomGame(random, 160);
    const board = stage(START_FEN, { legal: [] });
    let ply = 0;
    for (let round = 0; round < 40; round++) {
      for (let change = 0; change < 8; change++) {
        ply = random(6)
          ? Math.max(0, Math.min(game.length - 1, ply + (random(3) ? 1 : -1)))
          : random(game.length);
        board.show(game[ply].fen, game[ply]);
        for (let frames = random(30); frames > 0; frames--) board.frame();
      }
      const actors = board.film().at(-1);
      const standing = actors.filter(({ position }) => position.y === 0);
      const wanted = [...readPlacement(game[ply].fen)].map(
        ([square, piece]) => `${piece} ${toScene(centreOf(square), 8).toArray()}`,
      );
      expect(standing.map(({ piece, position }) => `${piece} ${position.toArray()}`).sort()).toEqual(
        wanted.sort(),
      );
      expect(actors.every(({ lift, lean, growth }) => lift === 0 && lean === 0 && growth === 1)).toBe(true);
      expect(new Set(actors.map(({ position }) => position.toArray().join())).size).toBe(actors.length);
    }
  });

  test('a knight leaps over a pawn’s head, and a pawn only skims', () => {
    const board = stage();
    board.reply('Nf3');
    expect(peakOf(board.film())).toBeGreaterThan(PIECE_HEIGHTS.p);
    board.reply('e5');
    expect(peakOf(board.film())).toBeLessThan(0.4);
  });

  test('a castling rook goes round its king', () => {
    const board = stage('4k3/8/8/8/8/8/8/4K2R w K - 0 1');
    board.reply('O-O');
    const gaps = board.film().map((actors) => {
      const [king, rook] = ['K', 'R'].map(
        (piece) => actors.find((actor) => actor.piece === piece && actor.square).position,
      );
      return Math.hypot(king.x - rook.x, king.z - rook.z);
    });
    expect(Math.min(...gaps)).toBeGreaterThan(0.7);
  });

  test('a pawn taken en passant leaves from its own square for the tray', () => {
    const board = stage('4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1');
    board.reply('exd6');
    const path = pathOf(board.film(), 'p');
    expect(path[0].position).toEqual(toScene(centreOf('d5'), 8));
    expect(path.at(-1).position.x).toBeGreaterThan(4.5);
    expect(path.at(-1).scale).toBe(TRAY.pieceScale);
  });

  test('a pawn lands before it becomes a queen, and the checked king shudders', () => {
    const board = stage('7k/P7/8/8/8/8/8/K7 w - - 0 1');
    board.reply('a8=Q+');
    const frames = board.film().map((actors) => actors.filter(({ square }) => square));
    expect(pathOf(frames, 'P').at(-1).position).toEqual(toScene(centreOf('a8'), 8));
    expect(pathOf(frames, 'Q').at(-1).growth).toBe(1);
    expect(Math.max(...pathOf(frames, 'k').map(({ lean }) => lean))).toBeGreaterThan(0.05);
  });

  test('only a piece that can be moved lifts under the pointer', () => {
    const board = stage();
    const liftedAt = (square) => {
      board.model.hover(square);
      return board
        .film()
        .at(-1)
        .filter(({ lift }) => lift > 0)
        .map((actor) => actor.square);
    };
    expect([liftedAt('e2'), liftedAt('e7')]).toEqual([['e2'], []]);
  });
});

describe('the camera', () => {
  function aimed(aspect, side, steering = [0, 0, 1]) {
    const [rig, camera] = [new CameraRig(), new PerspectiveCamera(50, aspect)];
    rig.goHome(side, aspect, false);
    rig.steer(...steering);
    rig.step(0, false);
    rig.aim(camera, layoutFor(aspect, 8));
    return { rig, camera };
  }

  test.each([0.4, 0.75, 1, 1.3, 1.8, 4])(
    'fits board and trays closely at an aspect of %f, from any bearing',
    (aspect) => {
      for (const bearing of [0, 0.8, 1.6, 3.1, 4]) {
        const { camera } = aimed(aspect, 'white', [bearing, 0, 1]);
        const reach = extentOf(layoutFor(aspect, 8)).flatMap((point) => point.project(camera).toArray());
        expect(Math.max(...reach.map(Math.abs))).toBeLessThan(1);
        expect(Math.max(...reach.filter((_, i) => i % 3 < 2).map(Math.abs))).toBeGreaterThan(0.95);
      }
    },
  );

  test('stays within its limits', () => {
    expect(aimed(1, 'white', [0, -9, 99]).rig.pose).toMatchObject({
      elevation: ELEVATION_LIMITS[0],
      zoom: ZOOM_LIMITS[1],
    });
    expect(aimed(1, 'white', [0, 9, 0]).rig.pose).toMatchObject({
      elevation: ELEVATION_LIMITS[1],
      zoom: ZOOM_LIMITS[0],
    });
  });

  test('swings round to Black, where h8 is at the bottom left, and stops; an orbit does not', () => {
    const { rig, camera } = aimed(1, 'white');
    const framesUntilStill = () =>
      Array.from({ length: 300 }, (_, i) => rig.step(i * FRAME_MS, true)).indexOf(false);
    rig.goHome('black', 1, false);
    expect(framesUntilStill()).toBeGreaterThan(10);
    rig.aim(camera, layoutFor(1, 8));
    const matrix = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).elements;
    const { x, y } = anchorOf(centreOf('h8'), 0, { matrix, width: 500, height: 500 }, 'black', 8);
    expect([x < 25, y > 65]).toEqual([true, true]);
    rig.goHome('black', 1, true);
    expect(framesUntilStill()).toBe(-1);
  });
});

test('detail steps down for slow frames, but not for one stall or a 30 Hz screen', () => {
  const verdict = (frames) => {
    const judge = new FrameJudge();
    return frames.some((ms) => judge.tooSlow(ms));
  };
  expect(verdict([3000, ...Array(200).fill(33.4), 900])).toBe(false);
  expect([verdict(Array(15).fill(50)), verdict([700, 700, 700])]).toEqual([true, true]);
});

test('each piece stands within its square at its stated height, and the full set leaves room for a promotion in the triangle budget', () => {
  const counts = { k: 2, q: 2, r: 4, b: 4, n: 4, p: 16 };
  let triangles = 0;
  for (const [role, make] of Object.entries(SHAPES)) {
    const geometry = make();
    const { min, max } = new Box3().setFromBufferAttribute(geometry.getAttribute('position'));
    expect(max.y).toBeCloseTo(PIECE_HEIGHTS[role], 1);
    expect(Math.max(max.x, max.z, -min.x, -min.z)).toBeLessThan(0.45);
    expect(Object.values(geometry.attributes).every(({ array }) => array.every(Number.isFinite))).toBe(true);
    triangles += (counts[role] * geometry.index.count) / 3;
  }
  expect(triangles).toBeLessThan(137_000);
});

describe('an operator’s set', () => {
  const ROLES = ['King', 'Queen', 'Rook', 'Bishop', 'Knight', 'Pawn'];
  function setNamed(nameOf) {
    const nodes = ['White', 'Black'].flatMap((side) =>
      ROLES.map((role, i) => {
        const node = new Group().add(new Mesh(new BoxGeometry(3, 10 - i, 3).translate(0, 5 - i / 2, 0)));
        if (role === 'Knight') node.add(new Mesh(new BoxGeometry(0.1, 1, 4).translate(0, 5, -2)));
        node.position.set(5 * i, 2, 40);
        return Object.assign(node, { name: nameOf(side, role) });
      }),
    );
    return new Group().add(...nodes);
  }

  test.each([
    (side, role) => side + role,
    (side, role) => `piece_${role}_${side}_01`.toLowerCase(),
    (side, role) => `${role}_${side[0]}1`,
  ])('is found by name, centred, scaled and turned (%#)', (nameOf) => {
    const set = piecesIn(setNamed(nameOf));
    const box = (piece, part) =>
      new Box3().setFromBufferAttribute(set[piece].parts[part].geometry.getAttribute('position'));
    expect(
      box('k', 0)
        .getCenter(new Vector3())
        .distanceTo(new Vector3(0, PIECE_HEIGHTS.k / 2, 0)),
    ).toBeLessThan(1e-5);
    expect(box('N', 1).max.x).toBeCloseTo(0.7, 1);
  });

  test('names the piece that is missing or flat', () => {
    expect(() => piecesIn(setNamed((side, role) => (side + role).replace('BlackRook', 'Tower')))).toThrow(
      'missing: r',
    );
    const flat = setNamed((side, role) => side + role);
    flat.getObjectByName('WhiteQueen').scale.y = 0;
    expect(() => piecesIn(flat)).toThrow('shapeless: Q');
  });
});
