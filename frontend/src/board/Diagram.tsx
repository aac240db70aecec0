import clsx from 'clsx';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './flat/Flat.module.css';
import { Marks, Squares, viewBoxOf } from './flat/layers';
import { PieceShape } from './flat/PieceShape';
import { useBoardTheme } from './look';
import { UNITS, arrowMarks, squareMarks } from './model/marks';
import { ranksOf, readPlacement, sideToMove } from './model/placement';
import { centreOf, facing } from './model/squares';
import type { BoardArrow, Side, SquareColors } from './types';

interface DiagramProps {
  fen: string;
  orientation?: Side;
  /** UCI. */
  lastMove?: string | null;
  arrows?: readonly BoardArrow[];
  /** For screen readers. An empty label makes the diagram decoration. */
  label?: string;
  colors?: SquareColors;
  className?: string;
}

/** A position as one static SVG, as wide as its parent. For lists and articles. */
export const Diagram = memo(function Diagram(props: DiagramProps) {
  const { fen, orientation = 'white', lastMove, arrows = [], label } = props;
  const { t } = useTranslation('board');
  const { light, dark } = useBoardTheme(props.colors);
  const layout = { orientation, ranks: ranksOf(fen) };
  const name = label ?? t(`diagram.${sideToMove(fen)}`);
  return (
    <svg
      className={clsx(styles.diagram, props.className)}
      viewBox={viewBoxOf(layout.ranks)}
      {...(name ? { role: 'img', 'aria-label': name } : { 'aria-hidden': true })}
    >
      <Squares {...layout} light={light} dark={dark} />
      {lastMove && (
        <Marks {...layout} marks={squareMarks('last', [lastMove.slice(0, 2), lastMove.slice(2, 4)])} />
      )}
      {[...readPlacement(fen)].map(([square, piece]) => {
        const { x, y } = facing(centreOf(square), orientation, layout.ranks);
        return (
          <g key={square} transform={`translate(${(x - 0.5) * UNITS} ${(y - 0.5) * UNITS})`}>
            <PieceShape piece={piece} />
          </g>
        );
      })}
      <Marks {...layout} marks={arrowMarks(arrows)} />
    </svg>
  );
});
