/** A warm key, a cool rim, and a room of softboxes to reflect. They turn with the camera, so both sides are well lit. */
import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import {
  Color,
  Mesh,
  MeshBasicMaterial,
  PMREMGenerator,
  PlaneGeometry,
  Scene,
  type Group,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three';
import type { CameraRig } from './cameraRig';

const SOFTBOXES = [
  { at: [-7, 8, 5], size: [6, 5], color: '#ffe9cf', power: 7 },
  { at: [9, 3, -5], size: [3.5, 9], color: '#c4daff', power: 8 },
  { at: [-8, 1, -7], size: [3, 8], color: '#ffe2c4', power: 5 },
  { at: [7, 3, 8], size: [6, 4], color: '#f2f4ff', power: 2.4 },
  { at: [0, 11, 0], size: [7, 4], color: '#fff6ea', power: 1.2 },
  { at: [0, -5, 0], size: [18, 18], color: '#b8a890', power: 0.55 },
] as const;

const ROOM_COLOR = '#3c3d44';
const SHADOW_REACH = 7.6;
/** The widest blur, as a share of the shadow map. */
const PENUMBRA = 0.005;

function photographRoom(renderer: WebGLRenderer): WebGLRenderTarget {
  const room = new Scene();
  room.background = new Color(ROOM_COLOR);
  const boxes = SOFTBOXES.map(({ at, size, color, power }) => {
    const box = new Mesh(
      new PlaneGeometry(...size),
      new MeshBasicMaterial({ color: new Color(color).multiplyScalar(power) }),
    );
    box.position.fromArray(at);
    box.lookAt(0, 0, 0);
    return box;
  });
  const generator = new PMREMGenerator(renderer);
  const target = generator.fromScene(room.add(...boxes), 0.03, 0.1, 50, { size: 128 });
  for (const each of [generator, ...boxes.flatMap((box) => [box.geometry, box.material])]) each.dispose();
  return target;
}

export function Lights({ rig, shadowMapSize }: { rig: CameraRig; shadowMapSize: number }) {
  const gl = useThree((state) => state.gl);
  const scene = useThree((state) => state.scene);
  const lamps = useRef<Group>(null);

  useLayoutEffect(() => {
    const room = photographRoom(gl);
    scene.environment = room.texture;
    scene.environmentIntensity = 0.66;
    return () => room.dispose();
  }, [gl, scene]);

  useFrame(() => {
    scene.environmentRotation.y = rig.pose.bearing;
    lamps.current?.rotation.set(0, rig.pose.bearing, 0);
  });

  return (
    <group ref={lamps}>
      <directionalLight
        key={shadowMapSize}
        position={[-9, 10.5, 3]}
        color="#fff3e0"
        intensity={2.9}
        castShadow={shadowMapSize > 0}
        shadow-mapSize={[shadowMapSize, shadowMapSize]}
        shadow-radius={PENUMBRA}
        shadow-bias={-0.0003}
        shadow-normalBias={0.012}
      >
        <orthographicCamera
          attach="shadow-camera"
          args={[-SHADOW_REACH, SHADOW_REACH, SHADOW_REACH, -SHADOW_REACH, 4, 24]}
        />
      </directionalLight>
      <directionalLight position={[8, 4.5, -7]} color="#a9c8ff" intensity={1.1} />
    </group>
  );
}
