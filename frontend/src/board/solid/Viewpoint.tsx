/** Moves the camera, listens to the pointer, and tells the page where the board is on the screen. */
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { Matrix4, type PerspectiveCamera } from 'three';
import type { CameraRig } from './cameraRig';
import { useRedraw } from './hooks';
import type { Layout } from './layout';
import type { PieceMeshes } from './pieceMeshes';
import { listenToPointer } from './pointer';
import type { SolidBoardProps } from './props';

type ViewpointProps = Pick<
  SolidBoardProps,
  'model' | 'orientation' | 'orbit' | 'steerable' | 'resets' | 'travelMs' | 'onProjection'
> & {
  rig: CameraRig;
  layout: Layout;
  meshes: PieceMeshes;
};

/** A circling camera rests while its canvas is scrolled out of sight. */
function useInSight(element: Element): boolean {
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInSight(entries.some((entry) => entry.isIntersecting)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return inSight;
}

export function Viewpoint({
  rig,
  layout,
  meshes,
  model,
  orientation,
  orbit,
  steerable,
  resets,
  travelMs,
  onProjection,
}: ViewpointProps) {
  const camera = useThree((state) => state.camera) as PerspectiveCamera;
  const canvas = useThree((state) => state.gl.domElement);
  const { width, height } = useThree((state) => state.size);
  const inSight = useInSight(canvas);
  const orbiting = orbit !== false;
  const reported = useRef('');
  const redraw = useRedraw();

  const goHome = useEffectEvent(() => rig.goHome(orientation, width / height, orbiting));
  useLayoutEffect(() => goHome(), [orientation, orbiting, resets, layout.trays]);

  useEffect(() => {
    const steer = (...change: Parameters<CameraRig['steer']>): void => {
      rig.steer(...change);
      redraw();
    };
    return listenToPointer({
      canvas,
      camera,
      model,
      pieceAlong: (ray) => meshes.along(ray),
      steer: steerable ? steer : undefined,
    });
  }, [canvas, camera, model, meshes, rig, steerable, redraw]);

  // Before the lights and the labels, which follow the camera.
  useFrame(() => {
    if (rig.step(performance.now(), travelMs > 0 && inSight && orbit !== 'paused')) redraw();
    rig.aim(camera, layout);
    const matrix = new Matrix4().multiplyMatrices(
      camera.projectionMatrix,
      camera.matrixWorldInverse,
    ).elements;
    const view = [matrix, width, height].join();
    if (view !== reported.current) onProjection({ matrix, width, height });
    reported.current = view;
  }, -1);

  return null;
}
