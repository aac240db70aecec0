/** The board itself, its letters, its trays and their shadows on the page. */
import { useFrame } from '@react-three/fiber';
import { useLayoutEffect, useMemo, useState } from 'react';
import { PlaneGeometry, type BufferGeometry, type Texture } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { FILES, SIDES } from '../model/squares';
import type { BoardTheme } from '../themes';
import type { CameraRig } from './cameraRig';
import { useDisposed, useRedraw } from './hooks';
import { FRAME_WIDTH, TABLE_Y, TRAY, trayLength, trayOf, type Layout } from './layout';
import { FiguredMaterial, boardSurfaces, type Mirror, type Surface } from './materials';
import { GLYPHS, glyphStrip, slabShadow } from './paint';
import { frameGeometry, inlayGeometry, squaresGeometry, trayFloor, trayGeometry } from './shapes/slab';

const FLAT = -Math.PI / 2;
const LABEL = { size: 0.38, out: 0.26, color: '#ecd9b6' };

/** Files at both ends and ranks on both sides, turned by quarters so that they stand upright for the viewer. */
function labelsGeometry(ranks: number, quarterTurns: number): BufferGeometry {
  const label = (glyph: number, x: number, z: number): BufferGeometry => {
    const quad = new PlaneGeometry(LABEL.size, LABEL.size);
    const uv = quad.getAttribute('uv');
    for (let i = 0; i < uv.count; i++) uv.setX(i, (glyph + uv.getX(i)) / GLYPHS.length);
    return quad
      .rotateX(FLAT)
      .rotateY((quarterTurns * Math.PI) / 2)
      .translate(x, 0.004, z);
  };
  return mergeGeometries(
    [-1, 1].flatMap((side) => [
      ...Array.from({ length: FILES }, (_, file) =>
        label(file, file + 0.5 - FILES / 2, side * (ranks / 2 + LABEL.out)),
      ),
      ...Array.from({ length: ranks }, (_, rank) =>
        label(FILES + rank, side * (FILES / 2 + LABEL.out), ranks / 2 - rank - 0.5),
      ),
    ]),
  );
}

function Labels({ ranks, rig }: { ranks: number; rig: CameraRig }) {
  const strip = useDisposed(useMemo(() => glyphStrip(), []));
  const facings = useMemo(() => [0, 1, 2, 3].map((turns) => labelsGeometry(ranks, turns)), [ranks]);
  useDisposed(useMemo(() => ({ dispose: () => facings.forEach((each) => each.dispose()) }), [facings]));
  const [mesh, setMesh] = useState<{ geometry: BufferGeometry } | null>(null);
  useRedraw();
  useFrame(() => {
    if (mesh) mesh.geometry = facings[Math.round(rig.pose.bearing / (Math.PI / 2)) & 3];
  });
  return (
    <mesh ref={setMesh} frustumCulled={false}>
      <meshBasicMaterial map={strip} color={LABEL.color} transparent opacity={0.9} depthWrite={false} />
    </mesh>
  );
}

function Shadow({ width, depth, spread, y }: { width: number; depth: number; spread: number; y: number }) {
  const map = useDisposed(useMemo(() => slabShadow(width, depth, spread), [width, depth, spread]));
  return (
    <mesh rotation-x={FLAT} position-y={y} renderOrder={-1}>
      <planeGeometry args={[width + 2 * spread, depth + 2 * spread]} />
      <meshBasicMaterial map={map} transparent depthWrite={false} />
    </mesh>
  );
}

interface SlabProps {
  layout: Layout;
  theme: BoardTheme;
  coordinates: boolean;
  lacquer: boolean;
  figure: Texture;
  mirror: Mirror;
  rig: CameraRig;
}

function useWood(surface: Surface, { figure, mirror, lacquer }: SlabProps): FiguredMaterial {
  const material = useDisposed(useMemo(() => new FiguredMaterial(figure, mirror), [figure, mirror]));
  useLayoutEffect(() => material.dress(surface, lacquer));
  return material;
}

export function Slab(props: SlabProps) {
  const { layout, coordinates, rig } = props;
  const { ranks } = layout;
  const surfaces = boardSurfaces(props.theme);
  const light = useWood(surfaces.light, props);
  const dark = useWood(surfaces.dark, props);
  const frame = useWood(surfaces.frame, props);
  const lightSquares = useDisposed(useMemo(() => squaresGeometry(ranks, true), [ranks]));
  const darkSquares = useDisposed(useMemo(() => squaresGeometry(ranks, false), [ranks]));
  const border = useDisposed(useMemo(() => frameGeometry(ranks), [ranks]));
  const inlay = useDisposed(useMemo(() => inlayGeometry(ranks), [ranks]));
  const tray = useDisposed(useMemo(() => trayGeometry(ranks), [ranks]));
  useRedraw();
  return (
    <>
      <mesh geometry={lightSquares} material={light} receiveShadow />
      <mesh geometry={darkSquares} material={dark} receiveShadow />
      <mesh geometry={border} material={frame} receiveShadow />
      <mesh geometry={inlay}>
        <meshBasicMaterial color="#c98a55" />
      </mesh>
      {coordinates && <Labels ranks={ranks} rig={rig} />}
      <Shadow
        width={FILES + 2 * FRAME_WIDTH - 0.1}
        depth={ranks + 2 * FRAME_WIDTH - 0.1}
        spread={0.7}
        y={TABLE_Y}
      />
      {SIDES.map((side) => (
        <group
          key={side}
          position={trayOf(side, layout).centre}
          rotation-y={layout.trays === 'sides' ? Math.PI / 2 : 0}
        >
          <mesh geometry={tray} material={frame} receiveShadow />
          <mesh rotation-x={FLAT} position-y={TRAY.floor}>
            <planeGeometry args={trayFloor(ranks)} />
            <meshBasicMaterial color="#4a5157" />
          </mesh>
          <Shadow width={trayLength(ranks) - 0.06} depth={TRAY.width - 0.06} spread={0.25} y={0} />
        </group>
      ))}
    </>
  );
}
