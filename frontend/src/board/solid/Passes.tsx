/** Draws a frame: the shadow map, the pieces as the board mirrors them, then the scene. It also times the frames. */
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import {
  LinearMipmapLinearFilter,
  PerspectiveCamera,
  Vector3,
  WebGLRenderTarget,
  type Camera,
  type Light,
  type Object3D,
} from 'three';
import { useDisposed, useRedraw } from './hooks';
import type { Mirror } from './materials';
import { FrameJudge, type Detail } from './quality';

const MIRROR_STRENGTH = 0.36;
const MIRROR_SCALE = 0.5;
const MIRRORED_LAYER = 1;
const FLIP = new Vector3(1, -1, 1);

/** Puts `mirrored` under the board, looking up. Its picture is the reflection, with left and right exchanged. */
function reflect(camera: Camera, mirrored: PerspectiveCamera): void {
  mirrored.position.copy(camera.position).multiply(FLIP);
  mirrored.up.set(0, -1, 0);
  mirrored.lookAt(camera.getWorldDirection(new Vector3()).add(camera.position).multiply(FLIP));
  mirrored.projectionMatrix.copy(camera.projectionMatrix);
  mirrored.layers.set(MIRRORED_LAYER);
}

interface PassesProps {
  detail: Detail;
  mirror: Mirror;
  /** What the board reflects. */
  pieces: Object3D;
  onFirstFrame: () => void;
  onTooSlow: () => void;
}

export function Passes({ detail, mirror, pieces, onFirstFrame, onTooSlow }: PassesProps) {
  const root = useThree((state) => state.get);
  const [judge] = useState(() => new FrameJudge());
  const [mirrored] = useState(() => new PerspectiveCamera());
  const [compiled, setCompiled] = useState(false);
  const drawn = useRef(false);
  const image = useDisposed(
    useMemo(
      () =>
        detail.mirror
          ? new WebGLRenderTarget(1, 1, { generateMipmaps: true, minFilter: LinearMipmapLinearFilter })
          : null,
      [detail.mirror],
    ),
  );
  useRedraw();

  // Where the browser can compile in the background, the 2D board stays playable meanwhile.
  const compile = useEffectEvent(() => {
    const { gl, scene, camera } = root();
    return gl.extensions.has('KHR_parallel_shader_compile')
      ? gl.compileAsync(scene, camera)
      : Promise.resolve();
  });
  useEffect(() => void compile().finally(() => setCompiled(true)), []);

  useFrame(({ gl, scene, camera }) => {
    if (!compiled) return;
    const start = performance.now();
    gl.shadowMap.autoUpdate = false;
    gl.shadowMap.needsUpdate = true;
    const size = gl.getDrawingBufferSize(mirror.screenSize.value);
    mirror.mirrorImage.value = image?.texture ?? null;
    mirror.mirrorStrength.value = image ? MIRROR_STRENGTH : 0;
    if (image) {
      scene.traverse(
        (object) =>
          ((object as Light).isLight || object.parent === pieces) && object.layers.enable(MIRRORED_LAYER),
      );
      reflect(camera, mirrored);
      image.setSize(Math.ceil(size.x * MIRROR_SCALE), Math.ceil(size.y * MIRROR_SCALE));
      gl.setRenderTarget(image);
      gl.render(scene, mirrored);
      gl.setRenderTarget(null);
    }
    gl.render(scene, camera);

    if (!drawn.current) onFirstFrame();
    else requestAnimationFrame(() => judge.tooSlow(performance.now() - start) && onTooSlow());
    drawn.current = true;
  }, 1);

  return null;
}
