import { useFrame } from '@react-three/fiber';
import { useLayoutEffect, useState } from 'react';
import type { BoardModel } from '../model/boardModel';
import type { BoardState } from '../model/state';
import { Troupe } from './actors';
import { useRedraw } from './hooks';
import type { Layout } from './layout';
import type { PieceMeshes } from './pieceMeshes';

interface PiecesProps {
  model: BoardModel;
  meshes: PieceMeshes;
  layout: Layout;
  travelMs: number;
}

/** A page renders often, as its clocks tick. Only these changes move a piece, and so cost a frame. */
function movesAPiece(state: BoardState, before: BoardState): boolean {
  const overPiece = [state.hovered, before.hovered].some((square) => square && state.shown.has(square));
  return (
    (['pieces', 'selected', 'drag'] as const).some((key) => state[key] !== before[key]) ||
    (['check', 'movable'] as const).some((key) => state.input[key] !== before.input[key]) ||
    (state.hovered !== before.hovered && overPiece)
  );
}

export function Pieces({ model, meshes, layout, travelMs }: PiecesProps) {
  const [troupe] = useState(() => new Troupe());
  const redraw = useRedraw();

  useLayoutEffect(() => {
    const direct = (): void => {
      troupe.direct(model.state, layout, travelMs, performance.now());
      redraw();
    };
    direct();
    return model.store.subscribe((state, before) => movesAPiece(state, before) && direct());
  }, [model, troupe, layout, travelMs, redraw]);

  useFrame(() => {
    if (troupe.step(performance.now())) redraw();
    meshes.place(troupe.actors);
  });

  return (
    <>
      <primitive object={meshes.pieces} />
      <primitive object={meshes.shadows} />
    </>
  );
}
