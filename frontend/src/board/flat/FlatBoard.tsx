/** The 2D picture. It takes no input: the labelled grid lies over it and does. */
import { memo } from 'react';
import { useStore } from 'zustand';
import type { BoardModel } from '../model/boardModel';
import { UNITS, marksOf, type Mark, type MarkOptions } from '../model/marks';
import { FILES, centreOf, facing } from '../model/squares';
import type { PieceLetter, Side, SquareColors } from '../types';
import styles from './Flat.module.css';
import { Coordinates, Marks, Squares, viewBoxOf } from './layers';
import { PieceShape } from './PieceShape';

interface FlatBoardProps {
  model: BoardModel;
  orientation: Side;
  colors: SquareColors;
  coordinates: boolean;
  markOptions: MarkOptions;
  arrows: readonly Mark[];
}

interface FlatPieceProps {
  piece: PieceLetter;
  x: number;
  y: number;
  state: 'standing' | 'arriving' | 'held' | 'taken';
}

const FlatPiece = memo(function FlatPiece({ piece, x, y, state }: FlatPieceProps) {
  const translate = `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`;
  return (
    <div className={styles.piece} data-state={state} style={{ translate }}>
      <svg viewBox={`0 0 ${UNITS} ${UNITS}`}>
        <PieceShape piece={piece} />
      </svg>
    </div>
  );
});

const clamp = (value: number, size: number): number => Math.min(size - 0.2, Math.max(0.2, value));

export function FlatBoard({ model, orientation, colors, coordinates, markOptions, arrows }: FlatBoardProps) {
  const state = useStore(model.store);
  const { ranks, drag, selected, input } = state;
  const layout = { orientation, ranks };
  const squares = { ...layout, light: colors.light, dark: colors.dark };
  return (
    <div className={styles.picture} aria-hidden="true">
      <svg className={styles.layer} viewBox={viewBoxOf(ranks)}>
        <Squares {...squares} />
        <Marks {...layout} marks={marksOf(state, markOptions)} />
        {coordinates && <Coordinates {...squares} />}
      </svg>
      {/* A new key for a new orientation: the pieces change sides at once instead of crossing the board. */}
      <div key={orientation}>
        {state.pieces.map(({ id, piece, square, takenOn }) => {
          const place = square ?? takenOn;
          if (!place) return null;
          const held = drag && square && square === selected;
          const point = held ? { x: clamp(drag.x, FILES), y: clamp(drag.y, ranks) } : centreOf(place);
          const arriving = input.lastMove?.changes[0]?.to === square;
          const pose = held ? 'held' : !square ? 'taken' : arriving ? 'arriving' : 'standing';
          return <FlatPiece key={id} piece={piece} state={pose} {...facing(point, orientation, ranks)} />;
        })}
      </div>
      <svg className={styles.arrows} viewBox={viewBoxOf(ranks)}>
        <Marks {...layout} marks={arrows} />
      </svg>
    </div>
  );
}
