import { useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect } from 'react';

/** Frees a GPU resource when it is replaced, or when its component goes. */
export function useDisposed<T extends { dispose: () => void } | null>(resource: T): T {
  useEffect(() => () => resource?.dispose(), [resource]);
  return resource;
}

/** Frames are drawn only on demand. This asks for one whenever the component renders. */
export function useRedraw(): () => void {
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => invalidate());
  return invalidate;
}
